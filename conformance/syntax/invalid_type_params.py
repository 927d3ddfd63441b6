# A list of type parameters cannot be empty.
# level: detail
# needs:
# exercises: invalid_type_params
# since:
SOURCES = [
    "def f[](): pass",
    "type A[] = 1",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
