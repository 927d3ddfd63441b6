# A starred argument may follow a keyword, but not a double-starred one.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: invalid_arguments
# since: 3.11
sources = [
    'f(a, k=1, *b, **c, d=2)',
    'f(**c, *b)',
    'f(k=1, a)',
    'f(*a for a in b)',
    'f(a for a in b, )',
    'class C(a for a in b): pass',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
