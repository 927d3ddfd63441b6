# A lambda's double-starred parameter is last and has no default.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_lambda_kwds
# since: 3.11
SOURCES = [
    "lambda **k=1: 1",
    "lambda **k, a: 1",
    "lambda **k, /: 1",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
