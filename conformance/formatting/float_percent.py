# The type % multiplies by a hundred.
# level: language
# needs: floats, builtin float, builtin format
# exercises: format_float_internal
# since: 3.9
INF = float("inf")
print(format(0.125, "%"), format(-0.125, "08.1%"), format(12.5, ",.0%"), format(INF, "%"))
