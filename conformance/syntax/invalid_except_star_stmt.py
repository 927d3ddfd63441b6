# Mistakes in an except* clause.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_except_star_stmt
# since: 3.14
SOURCES = [
    "try: a\nexcept* b, c as d: e",
    "try: a\nexcept* b\n d",
    "try: a\nexcept*: b",
    "try: a\nexcept* b as c[0]: e",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
