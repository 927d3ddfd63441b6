# Negative zero keeps its sign under an odd exponent, and no zero has a negative power.
# level: language
# needs: exceptions, floats, builtin ZeroDivisionError
# exercises: float_pow
# since: 3.9
print((-0.0) ** 3, (-0.0) ** 2, (-0.0) ** 0.5)
try:
    0.0**-1
except ZeroDivisionError:
    print("ZeroDivisionError")
