# A character that starts no token is named by its code point.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: verify_identifier
# since: 3.11
sources = [
    'a\u20acb',
    '\u201cx\u201d',
    'a \xa0 b',
    '\x01',
    'a\x7f',
    '$',
    'a ? b',
    '`a`',
    '\xb7a',
    'a\xb7',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
