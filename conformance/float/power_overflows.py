# A power raises on overflow but not on underflow.
# level: language
# needs: exceptions, floats, builtin OverflowError
# exercises: float_pow
# since: 3.9
print(10.0**-400, (-10.0) ** -401)
try:
    10.0**400
except OverflowError:
    print("OverflowError")
