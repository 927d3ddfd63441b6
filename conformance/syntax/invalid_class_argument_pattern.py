# The error covers every positional pattern in a row after a keyword.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_class_argument_pattern
# since: 3.10
SOURCES = [
    "match a:\n case B(1, c=1, (d), (e as f), g=2): h",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
