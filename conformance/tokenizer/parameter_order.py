# Parameters come in a fixed order of kinds.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: invalid_parameters
# since: 3.12
sources = [
    'def f(a, /, b=1, *c, d, e=2, **g): pass',
    'def f(a=1, /, b): pass',
    'def f(/): pass',
    'def f(*): pass',
    'def f(*, **k): pass',
    'lambda *a, /: 0',
    'lambda **k, a: 0',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
