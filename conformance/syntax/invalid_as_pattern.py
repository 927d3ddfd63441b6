# A pattern is captured as a plain name.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_as_pattern
# since: 3.14
SOURCES = [
    "match a:\n case 1 as _: b",
    "match a:\n case 1 as b.c: d",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
