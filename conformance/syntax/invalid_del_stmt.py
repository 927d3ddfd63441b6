# Targets that cannot be deleted.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_del_stmt
# since: 3.10
SOURCES = [
    "del f()",
    "del a, (b, 1)",
    "del *a",
    "del a + b",
    "del a b",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
