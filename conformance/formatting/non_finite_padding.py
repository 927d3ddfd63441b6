# Infinity and NaN are padded and signed, but not grouped.
# level: detail
# needs: builtin float, builtin format
# exercises: format_float_internal
# since: 3.9
NAN = float("nan")
INF = float("inf")
print(format(INF, "+08,"), format(-INF, "F"), format(-NAN, "+g"), format(NAN, "*^7E"))
