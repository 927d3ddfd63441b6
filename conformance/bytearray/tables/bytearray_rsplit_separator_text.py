# `bytearray.rsplit` raises TypeError for text as its separator.
# level: language
# needs:
# exercises: bytearray_rsplit_impl
# since:
try:
    print(bytearray(b"a--b").rsplit(b"--".decode()))
except TypeError:
    print("TypeError")
