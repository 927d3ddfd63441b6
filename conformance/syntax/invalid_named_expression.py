# Assignments where an expression is needed.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_named_expression
# since: 3.10
SOURCES = [
    "(a.b := 1)",
    "((a, b) := 1)",
    "if a = 1: pass",
    "while f() = 1: pass",
    "if (a, b) = 1: pass",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
