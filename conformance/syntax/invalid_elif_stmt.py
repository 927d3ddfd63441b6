# An elif lacks its colon or block.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_elif_stmt
# since: 3.12
SOURCES = [
    "if a: b\nelif c\n d",
    "if a: b\nelif c:\nd",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
