# Infinity equals itself and exceeds every other float.
# level: language
# needs:
# exercises: float_richcompare
# since:
INF = float("inf")
print(INF == INF + 1, -INF < -1e308, INF >= INF, 0.0 == -0.0, -0.0 < 0.0)
