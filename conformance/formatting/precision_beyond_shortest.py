# A precision beyond seventeen digits shows the exact value.
# level: language
# needs: floats, builtin format
# exercises: format_float_short
# since: 3.9
for x in 0.1, 0.5, 1e22:
    print(format(x, ".25"), format(x, ".25g"), format(x, ".25e"))
