# Undefined operations on infinity give NaN.
# level: language
# needs:
# exercises: float_sub
# since:
INF = float("inf")
print(INF - INF, INF * 0, INF / INF, INF % 2, INF // 2)
