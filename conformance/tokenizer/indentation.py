# A line must return to an earlier level of indentation.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: tok_get_normal_mode
# since: 3.10
sources = [
    'if x:\n    a\n  b\n',
    ' a',
    'a\n  b',
    'if x:\n  a\n # c\n  b',
    'if x:\n  a\n\x0c  b',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
