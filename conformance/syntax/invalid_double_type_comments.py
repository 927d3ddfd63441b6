# A function has at most one type comment.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_double_type_comments
# since: 3.10
TYPE_COMMENTS = 0x1000
SOURCES = [
    "def f(): # type: () -> int\n # type: () -> int\n pass",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec", TYPE_COMMENTS)
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
