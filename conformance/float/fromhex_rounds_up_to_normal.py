# The largest subnormal plus half a step rounds to the smallest normal.
# level: language
# needs: builtin float
# exercises: float_fromhex_impl
# since: 3.9
print(float.fromhex("0.fffffffffffff8p-1022").hex(), float.fromhex("0.fffffffffffff7p-1022").hex())
