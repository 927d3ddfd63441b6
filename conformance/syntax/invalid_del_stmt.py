# Targets that cannot be deleted.
# level: detail
# needs:
# exercises: invalid_del_stmt
# since:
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
