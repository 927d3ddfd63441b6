# z drops the sign of a result that rounds to zero.
# level: language
# needs: floats, builtin format
# exercises: format_float_short
# since: 3.11
print(
    format(-0.001, "z.1f"),
    format(-0.001, ".1f"),
    format(-0.06, "z.1f"),
    format(-0.0, "+z"),
    format(-0.0, "ze"),
)
