# Arguments in the wrong order, and generator expressions without parentheses.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_arguments
# since: 3.12
SOURCES = [
    "f(a=1, **k, *b)",
    "f(x for x in y, 1)",
    "f(a=1 for a in b)",
    "f(1, a=)",
    "f(1, x for x in y if z)",
    "f(a=1, x for x in y)",
    "f(a=1, b)",
    "f(**k, b)",
    "class C(x for x in y): pass",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
