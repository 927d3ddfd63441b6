# Only zero, floats and imaginary numbers may start with a zero.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: tok_get_normal_mode
# since: 3.14
sources = [
    '01',
    'x = 0_007',
    '000',
    '01.5',
    '01e1',
    '09j',
    '"\xe9"; 012',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
