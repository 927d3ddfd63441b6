# Eval mode takes expressions, and blank lines around them.
# level: detail
# needs:
# exercises: eval
# since:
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
