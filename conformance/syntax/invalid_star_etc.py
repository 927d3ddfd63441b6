# Mistakes in and after a starred parameter.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_star_etc
# since: 3.11
TYPE_COMMENTS = 0x1000
SOURCES = [
    "def f(*): pass",
    "def f(*, **k): pass",
    "def f(*, # type: int\n a): pass",
    "def f(*a=1): pass",
    "def f(*a, b, *c): pass",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec", TYPE_COMMENTS)
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
