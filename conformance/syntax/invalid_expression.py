# Hints for a stray quote, a missing comma and half a conditional.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_expression
# since: 3.14
SOURCES = [
    "'a' b c 'd'",
    "(a b)",
    "[(a) (b) c]",
    "f(1, print 2)",
    "a b",
    "x = a if b",
    "x = a if b else pass",
    "x = pass if a else b",
    "f'{lambda x: 1}'",
    "t'{lambda x: 1}'",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
