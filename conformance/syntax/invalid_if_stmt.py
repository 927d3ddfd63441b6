# An if lacks its colon or block.
# level: detail
# needs:
# exercises: invalid_if_stmt
# since:
SOURCES = [
    "if a\n b",
    "if a:\nb",
    "if a:",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
