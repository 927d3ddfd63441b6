# An else lacks its colon or block, or is not last.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_else_stmt
# since: 3.14
SOURCES = [
    "if a: b\nelse\n c",
    "if a: b\nelse:\nc",
    "if a: b\nelse: c\nelif d: e",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
