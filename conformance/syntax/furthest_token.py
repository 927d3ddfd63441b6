# With no better explanation, the error is at the furthest token that was looked at.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: _Pypegen_set_syntax_error
# since: 3.10
SOURCES = [
    "a = = 1",
    "f(a, , b)",
    "a.1",
    "x = 1\n  y = 2",
    "if a:\n  b\n c",
    "$",
    "class 1: pass",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
