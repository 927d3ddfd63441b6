# `bytearray.rsplit` raises TypeError for text as its separator.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_rsplit_impl
# since: 3.9
try:
    print(bytearray(b"a--b").rsplit(b"--".decode()))
except TypeError:
    print("TypeError")
