# Malformed conversions in an f-string.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_fstring_conversion_character
# since: 3.13
SOURCES = [
    "f'{a!}'",
    "f'{a!1}'",
    "f'{a!x}'",
    "f'{a! r}'",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
