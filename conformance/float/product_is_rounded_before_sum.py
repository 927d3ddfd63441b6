# A product is rounded before it is added.
# level: language
# needs:
# exercises: float_mul
# since:
x = 1 + 2.0**-30
print(x * x - (1 + 2.0**-29))
