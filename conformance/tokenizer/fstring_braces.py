# Braces in an f-string must pair up or be doubled.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: tok_get_fstring_mode
# since: 3.14
sources = [
    'f"}"',
    'f"{a}}"',
    't"{a)}"',
    'f"{(a}"',
    'f"{a:{b:{c:{d}}}}"',
    'f"{a:{b:{c}}}"',
    'f"{{}}"',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
