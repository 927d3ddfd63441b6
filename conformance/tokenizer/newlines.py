# CRLF and a lone CR end a line as LF does.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: _PyTokenizer_translate_newlines
# since: 3.10
sources = [
    'a\r\nb b',
    'a\rb\rc c',
    'if x:\r\n  a\r\n',
    '"a\rb"',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
