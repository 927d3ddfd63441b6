# An except clause lacks its block.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_except_stmt_indent
# since: 3.10
SOURCES = [
    "try: a\nexcept b as c:\nd",
    "try: a\nexcept:\nd",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
