# fromhex raises on overflow, also by rounding.
# level: language
# needs:
# exercises: float_fromhex_impl
# since:
print(float.fromhex("1.fffffffffffff7p1023"))
try:
    float.fromhex("1.fffffffffffff8p1023")
except OverflowError:
    print("OverflowError")
try:
    float.fromhex("1p1024")
except OverflowError:
    print("OverflowError")
