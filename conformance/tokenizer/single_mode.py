# Single mode takes one statement, with comments after it.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: bad_single_statement
# since: 3.12
sources = [
    'a\nb',
    'a; b',
    'a\n# c\n\n',
    'if a: b',
    'if a:\n  b\nc',
    '',
    '\n',
    'def f():\n  pass\n\n',
]
for source in sources:
    try:
        compile(source, "<case>", "single")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
