# The zero flag gives way to an explicit fill or alignment.
# level: language
# needs:
# exercises: parse_internal_render_format_spec
# since:
print(format(-1, "04"), format(-1, ">04"), format(-1, "<04"), format(-1, "*>04"))
