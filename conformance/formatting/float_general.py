# The type g chooses its form after rounding.
# level: language
# needs:
# exercises: format_float_short
# since:
print(
    format(999999.5, "g"),
    format(999999.4, "g"),
    format(0.000099999999, "g"),
    format(1.50, "G"),
    format(123.0, ".0g"),
    format(1234.5, "n"),
)
