# An int beyond all floats lies between them and infinity.
# level: language
# needs: floats, big-ints, builtin float
# exercises: float_richcompare
# since: 3.9
INF = float("inf")
n = 10**400
print(1e308 < n, n < INF, -INF < -n, -1.0 < n, 0.0 > -n)
