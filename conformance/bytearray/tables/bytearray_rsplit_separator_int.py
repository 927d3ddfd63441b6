# `bytearray.rsplit` raises TypeError for an int as its separator.
# level: language
# needs:
# exercises: bytearray_rsplit_impl
# since:
try:
    print(bytearray(b"a--b").rsplit(98))
except TypeError:
    print("TypeError")
