# The zero flag fills text on the right.
# level: language
# needs: builtin format
# exercises: parse_internal_render_format_spec
# since: 3.10
print(format("a", "03"))
