# `bytearray.rsplit` raises TypeError for an int as its separator.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_rsplit_impl
# since: 3.9
try:
    print(bytearray(b"a--b").rsplit(98))
except TypeError:
    print("TypeError")
