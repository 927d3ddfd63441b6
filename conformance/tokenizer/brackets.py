# A closing bracket must match the last one opened.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: tok_get_normal_mode
# since: 3.10
sources = [
    ')',
    '(]',
    'x = [\n1)',
    '{(}',
    '(\n[\n',
    'f(a,\nb = 1\nc = 2',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
