# In a lambda, a parameter without a default cannot follow one with a default.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_lambda_parameters_helper
# since: 3.12
SOURCES = [
    "lambda a=1, b: 1",
    "lambda a=1, /, b: 1",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
