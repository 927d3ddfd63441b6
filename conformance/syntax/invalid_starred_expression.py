# A star needs an expression.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_starred_expression
# since: 3.11
SOURCES = [
    "f(*)",
    "a[*]",
    "f(a, *:)",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
