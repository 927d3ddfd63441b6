# A cookie counts on line 1, or on line 2 after a comment.
# level: detail
# needs: exceptions, bytes, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: _PyTokenizer_check_coding_spec
# since: 3.14
sources = [
    b"# coding: latin-1\n\xe9 = 1",
    b"#!x\n# vim: fileencoding=latin_1\n\xe9",
    b"a\n# coding: latin-1\n\xe9",
    b"# coding: nope\n",
    b"# coding: ascii\n\xe9",
    b"# coding: hex\n",
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
