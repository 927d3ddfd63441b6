# A byte order mark means UTF-8, and forbids any other cookie.
# level: detail
# needs: exceptions, bytes, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: _PyTokenizer_check_bom
# since: 3.14
sources = [
    b"\xef\xbb\xbfa = 1",
    b"\xef\xbb\xbf# coding: UTF_8\n",
    b"\xef\xbb\xbf# coding: latin-1\n",
    b"\xef\xbb\xbf#\n# coding: utf8\n",
    b"\xef\xbb",
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
