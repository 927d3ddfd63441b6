# Malformed fields of an f-string.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_fstring_replacement_field
# since: 3.12
SOURCES = [
    "f'{=}'",
    "f'{!r}'",
    "f'{:a}'",
    "f'{}'",
    "f'{;}'",
    "f'{a;}'",
    "f'{a=;}'",
    "f'{a!r;}'",
    "f'{a:{b}'",
    "f'{a'",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
