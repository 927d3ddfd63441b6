# A bad specification is quoted with the value's type.
# level: detail
# needs: exceptions, floats, builtin ValueError, builtin format
# exercises: parse_internal_render_format_spec
# since: 3.14
for spec in (
    "xx",
    "y",
    "\x01",
    "\u20ac",
    ".",
    ",_",
    ",b",
    "_n",
    ".1,_f",
    ".1,n",
    "9" * 20,
    ".9999999999f",
):
    try:
        format(1.5, spec)
    except ValueError as e:
        print(e)
