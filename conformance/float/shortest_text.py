# A float prints as the shortest text that reads back the same.
# level: language
# needs: floats
# exercises: float_repr
# since: 3.9
print(0.1, 0.1 + 0.2, 1 / 3, 5e-324, 1e23, 2.0**-44)
