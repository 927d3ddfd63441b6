# Signs and prefixes go before zeroes, but after spaces.
# level: language
# needs: comprehensions, floats, builtin float
# exercises: unicode_format_arg_output
# since: 3.9
for spec in "%5d", "%-5d|", "%05d", "%+.3d", "% d", "%#06x", "%#6X", "%-#06o|", "%#.4x", "%08.2f", "%+e", "%#g", "%ld":
    print([spec % value for value in (0, -42, True)], spec.encode() % 7)
print("%d %05f %F" % (2.9, float("inf"), float("nan")), "%*.*f|" % (-7, -1, 1.5))
