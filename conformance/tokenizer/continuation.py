# A backslash must end its line, and another line must follow.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: tok_continuation_line
# since: 3.10
sources = [
    'a = \\ 1',
    'a = 1 \\',
    'a = (1,\n2 \\ x)',
    'a = \\\n1',
    'if x:\n  \\\n a\n  b',
    '\\\n\\\na',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
