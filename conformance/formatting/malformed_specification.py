# Options come in a fixed order, with one type at the end.
# level: language
# needs: exceptions, floats, builtin ValueError, builtin format
# exercises: parse_internal_render_format_spec
# since: 3.9
for spec in "ff", "55<", "#+", ".f", ".2,5", "-+":
    try:
        format(1.0, spec)
    except ValueError:
        print("ValueError")
