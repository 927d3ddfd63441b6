# Without a type a float keeps one digit after the point.
# level: language
# needs: floats, builtin format
# exercises: format_float_internal
# since: 3.9
print(
    format(1.0, "5"),
    format(1e16, "5"),
    format(100.0, ".3"),
    format(12.0, ".3"),
    format(1.26, ".2"),
    format(0.0, ".0"),
)
