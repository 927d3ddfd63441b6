# A prefixed integer needs digits of its base.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: verify_end_of_number
# since: 3.10
sources = [
    '0x',
    '0x_',
    '0x1_',
    '0xg',
    '0o8',
    '0o17_9',
    '0o',
    '0b2',
    '0b1_',
    '0b12',
    '0b1a',
    '0x_f',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
