# The shortest text that reads back the same.
# level: language
# needs: floats
# exercises: float_repr
# since: 3.9
print(0.1, 0.1 + 0.2, 1e15, 1e16, 1e-4, 1e-5, 1e22, 1e23, 5e-324, 1.7976931348623157e308, -0.0, 2.0**-44)
