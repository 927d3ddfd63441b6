# `bytearray.rsplit` raises TypeError for None as its limit.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_rsplit_impl
# since: 3.9
try:
    print(bytearray(b"a b c").rsplit(None, None))
except TypeError:
    print("TypeError")
