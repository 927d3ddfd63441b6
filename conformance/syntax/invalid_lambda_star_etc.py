# Mistakes in and after a lambda's starred parameter.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_lambda_star_etc
# since: 3.11
SOURCES = [
    "lambda *: 1",
    "lambda *, **k: 1",
    "lambda *a=1: 1",
    "lambda *a, *b: 1",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
