# Malformed fields of a t-string.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_tstring_replacement_field
# since: 3.14
SOURCES = [
    "t'{=}'",
    "t'{}'",
    "t'{;}'",
    "t'{a;}'",
    "t'{a=;}'",
    "t'{a!r;}'",
    "t'{a:b{c}'",
    "t'{f\"{}\"}'",
    "t'{f\"\" ;}'",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
