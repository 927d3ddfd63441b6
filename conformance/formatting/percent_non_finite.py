# Infinity and NaN follow the conversion's case.
# level: language
# needs: builtin float
# exercises: formatfloat
# since: 3.9
NAN = float("nan")
INF = float("inf")
print("%f %F %+e %G [%5f]" % (INF, -INF, NAN, NAN, INF))
