# A product is rounded before it is added.
# level: language
# needs: floats
# exercises: float_mul
# since: 3.9
x = 1 + 2.0**-30
print(x * x - (1 + 2.0**-29))
