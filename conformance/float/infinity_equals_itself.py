# Infinity equals itself and exceeds every other float.
# level: language
# needs: floats, builtin float
# exercises: float_richcompare
# since: 3.9
INF = float("inf")
print(INF == INF + 1, -INF < -1e308, INF >= INF, 0.0 == -0.0, -0.0 < 0.0)
