# The largest subnormal plus half a step rounds to the smallest normal.
# level: language
# needs:
# exercises: float_fromhex_impl
# since:
print(float.fromhex("0.fffffffffffff8p-1022").hex(), float.fromhex("0.fffffffffffff7p-1022").hex())
