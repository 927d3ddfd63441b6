# `bytearray.rsplit` raises TypeError for None as its limit.
# level: language
# needs:
# exercises: bytearray_rsplit_impl
# since:
try:
    print(bytearray(b"a b c").rsplit(None, None))
except TypeError:
    print("TypeError")
