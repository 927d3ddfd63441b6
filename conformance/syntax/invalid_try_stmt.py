# A try statement lacks its block or handlers, or mixes their kinds.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_try_stmt
# since: 3.12
SOURCES = [
    "try:\npass",
    "try: a\nb",
    "try: a\nexcept b: c\nexcept* d: e",
    "try: a\nexcept* b: c\nexcept: e",
    "try\n a",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
