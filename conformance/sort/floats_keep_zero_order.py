# The two zeros are equal, so they keep their order.
# level: language
# needs: floats, builtin float, builtin sorted
# exercises: unsafe_float_compare
# since: 3.9
INF = float("inf")
print(sorted([0.0, INF, -0.0, -1.5, 0.0, -INF]))
