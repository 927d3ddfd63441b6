# Modulo infinity a value is kept if the signs agree.
# level: language
# needs: floats, builtin divmod, builtin float
# exercises: float_rem
# since: 3.9
INF = float("inf")
print(3.0 % INF, -3.0 % INF, 3.0 % -INF, divmod(-3.0, INF))
