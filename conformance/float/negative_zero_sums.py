# A sum is negative zero only when both terms are.
# level: language
# needs:
# exercises: float_add
# since:
print(-0.0 + -0.0, -0.0 + 0.0, -0.0 - 0.0, 0.0 - 0.0, -0.0 + 0)
