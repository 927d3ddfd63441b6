# A sum is negative zero only when both terms are.
# level: language
# needs: floats
# exercises: float_add
# since: 3.9
print(-0.0 + -0.0, -0.0 + 0.0, -0.0 - 0.0, 0.0 - 0.0, -0.0 + 0)
