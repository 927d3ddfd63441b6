# `bytearray.rsplit` raises TypeError for a whole float as its limit.
# level: language
# needs:
# exercises: bytearray_rsplit_impl
# since:
try:
    print(bytearray(b"a b c").rsplit(None, 1.0))
except TypeError:
    print("TypeError")
