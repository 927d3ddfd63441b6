# Any character can fill, even an alignment sign or NUL.
# level: language
# needs: builtin format
# exercises: parse_internal_render_format_spec
# since: 3.9
print(
    [
        format("a", "<>3"),
        format("a", "\U0001f600^3"),
        format("a", "\0<2"),
        format(1, "0<3"),
        format(1, "{>2"),
    ]
)
