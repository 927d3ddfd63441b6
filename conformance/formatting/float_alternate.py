# # keeps the point in every float type.
# level: language
# needs: floats, builtin format
# exercises: format_float_short
# since: 3.9
print(
    format(1.0, "#.0f"),
    format(1.0, "#.0e"),
    format(1.0, "#g"),
    format(1e20, "#"),
    format(1.0, "#.0%"),
)
