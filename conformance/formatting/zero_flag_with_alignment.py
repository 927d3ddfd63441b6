# The zero flag gives way to an explicit fill or alignment.
# level: language
# needs: builtin format
# exercises: parse_internal_render_format_spec
# since: 3.9
print(format(-1, "04"), format(-1, ">04"), format(-1, "<04"), format(-1, "*>04"))
