# A power raises on overflow but not on underflow.
# level: language
# needs:
# exercises: float_pow
# since:
print(10.0**-400, (-10.0) ** -401)
try:
    10.0**400
except OverflowError:
    print("OverflowError")
