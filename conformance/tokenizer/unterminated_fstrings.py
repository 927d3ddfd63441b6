# An unterminated f-string or t-string names its kind.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: tok_get_fstring_mode
# since: 3.14
sources = [
    'f"a',
    't"""a\n{b}\n',
    'f"{a"',
    't"{a:\n}"',
    'f"{a:b',
    'f"{',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
