# `bytearray.rsplit` raises TypeError for a whole float as its limit.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_rsplit_impl
# since: 3.9
try:
    print(bytearray(b"a b c").rsplit(None, 1.0))
except TypeError:
    print("TypeError")
