# The element of a comprehension is one unstarred expression.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_comprehension
# since: 3.10
SOURCES = [
    "[*a for a in b]",
    "(*a for a in b)",
    "[a, b for a in c]",
    "{a, for a in c}",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
