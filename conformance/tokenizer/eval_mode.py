# Eval mode takes expressions, and blank lines around them.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: eval
# since: 3.10
sources = [
    '\na\n\n',
    'a, b,',
    '*a, b',
    'a = 1',
    ' a',
    'yield',
    '',
    'a\nb',
]
for source in sources:
    try:
        compile(source, "<case>", "eval")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
