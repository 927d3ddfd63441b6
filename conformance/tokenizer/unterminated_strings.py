# An unterminated string is reported at its start, with the line reached.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: tok_get_normal_mode
# since: 3.13
sources = [
    'x = "a',
    'x = """a\nb\n',
    "'a\\'",
    '"a\\\nb',
    'rb"a\n"',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
