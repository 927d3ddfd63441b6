# Modulo infinity a value is kept if the signs agree.
# level: language
# needs:
# exercises: float_rem
# since:
INF = float("inf")
print(3.0 % INF, -3.0 % INF, 3.0 % -INF, divmod(-3.0, INF))
