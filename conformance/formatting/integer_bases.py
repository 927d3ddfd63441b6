# An int is shown in base 2, 8, 10 or 16.
# level: language
# needs: builtin format
# exercises: format_long_internal
# since: 3.9
print(
    format(-171, "b"),
    format(171, "o"),
    format(171, "d"),
    format(171, "x"),
    format(171, "X"),
    format(171, "n"),
)
