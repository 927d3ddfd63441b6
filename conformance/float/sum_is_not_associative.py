# Each addition rounds to double precision.
# level: language
# needs: floats
# exercises: float_add
# since: 3.9
print((0.1 + 0.2) + 0.3, 0.1 + (0.2 + 0.3), 1e16 + 1, 1e16 + 3, 1 + 2.0**-53)
