# Rounding can add a digit, and with it a group.
# level: language
# needs: floats, builtin format
# exercises: format_float_short
# since: 3.9
for x in 999.94, 999.96, -999.96, 0.96:
    print(format(x, ",.1f"))
