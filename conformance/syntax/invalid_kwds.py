# The double-starred parameter is last and has no default.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_kwds
# since: 3.11
SOURCES = [
    "def f(**k=1): pass",
    "def f(**k, a: int): pass",
    "def f(**k, *a): pass",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
