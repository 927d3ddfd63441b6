# Malformed conversions in a t-string.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_tstring_conversion_character
# since: 3.14
SOURCES = [
    "t'{a!}'",
    "t'{a!1}'",
    "t'{a!rr}'",
    "t'{a! r}'",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
