# A with statement lacks its colon.
# level: detail
# needs:
# exercises: invalid_with_stmt
# since:
SOURCES = [
    "with a as b\n pass",
    "async with (a as b, c)\n pass",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
