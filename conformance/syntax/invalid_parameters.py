# Misplaced slashes and parentheses among parameters.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_parameters
# since: 3.11
SOURCES = [
    "def f(/, a): pass",
    "def f(a, /, b, /): pass",
    "def f(a, (b, c)): pass",
    "def f(*a, b, /): pass",
    "def f(a, /*): pass",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
