# Undefined operations on infinity give NaN.
# level: language
# needs: builtin float
# exercises: float_sub
# since: 3.9
INF = float("inf")
print(INF - INF, INF * 0, INF / INF, INF % 2, INF // 2)
