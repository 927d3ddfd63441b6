# Infinity and NaN follow the conversion's case.
# level: language
# needs:
# exercises: formatfloat
# since:
NAN = float("nan")
INF = float("inf")
print("%f %F %+e %G [%5f]" % (INF, -INF, NAN, NAN, INF))
