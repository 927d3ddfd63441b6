# An escape that cannot be decoded is a syntax error over its literal.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: decode_unicode_with_escapes
# since: 3.12
sources = [
    '"\\x4"',
    '"\xe9\\u12"',
    '"\\N{nope}"',
    '"\\U00110000"',
    'b"\\xz"',
    'b"\xe9"',
    'f"a\\N{b"',
    'r"\\x"',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
