# z drops the sign of a result that rounds to zero.
# level: language
# needs:
# exercises: format_float_short
# since:
print(
    format(-0.001, "z.1f"),
    format(-0.001, ".1f"),
    format(-0.06, "z.1f"),
    format(-0.0, "+z"),
    format(-0.0, "ze"),
)
