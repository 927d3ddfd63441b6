# Only a name can be a keyword in a call.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_kwarg
# since: 3.12
SOURCES = [
    "f(None=1)",
    "f(1, a=b for b in c)",
    "f(a.b=1)",
    "f((a)=1)",
    "f(**k=1)",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
