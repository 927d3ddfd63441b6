# Underscores and exponents must be followed by digits.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: tok_decimal_tail
# since: 3.10
sources = [
    '1_',
    '1__0',
    '1e',
    '1e+',
    '1.e_1',
    '1._1',
    '1_.0',
    '1jj',
    '0_',
    '1a',
    '.5x',
    '1_0.0_1e1_0j',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
