# The type g chooses its form after rounding.
# level: language
# needs: floats, builtin format
# exercises: format_float_short
# since: 3.9
for x in 999999.5, 999999.4, 0.000099999999, 1.50:
    print(format(x, "g"), format(x, "G"), format(x, ".0g"), format(x, "n"))
