# Bytes without a cookie must be UTF-8, even in a comment.
# level: detail
# needs: exceptions, bytes, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: _PyTokenizer_ensure_utf8
# since: 3.14
sources = [
    b"\xff",
    b"a\n# \xc3\xa9 \xe9\n",
    b"\"\xed\xa0\x80\"",
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
