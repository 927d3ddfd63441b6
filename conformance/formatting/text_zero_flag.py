# The zero flag fills text on the right.
# level: language
# needs:
# exercises: parse_internal_render_format_spec
# since:
print(format("a", "03"))
