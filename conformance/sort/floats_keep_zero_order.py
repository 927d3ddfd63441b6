# The two zeros are equal, so they keep their order.
# level: language
# needs:
# exercises: unsafe_float_compare
# since:
INF = float("inf")
print(sorted([0.0, INF, -0.0, -1.5, 0.0, -INF]))
