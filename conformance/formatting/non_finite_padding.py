# Infinity and NaN are padded and signed, but not grouped.
# level: detail
# needs:
# exercises: format_float_internal
# since:
NAN = float("nan")
INF = float("inf")
print(format(INF, "+08,"), format(-INF, "F"), format(-NAN, "+g"), format(NAN, "*^7E"))
