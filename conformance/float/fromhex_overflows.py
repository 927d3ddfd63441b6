# fromhex raises on overflow, also by rounding.
# level: language
# needs: exceptions, builtin OverflowError, builtin float
# exercises: float_fromhex_impl
# since: 3.9
print(float.fromhex("1.fffffffffffff7p1023"))
try:
    float.fromhex("1.fffffffffffff8p1023")
except OverflowError:
    print("OverflowError")
try:
    float.fromhex("1p1024")
except OverflowError:
    print("OverflowError")
