# A hex escape with too few digits or too high a value is a syntax error.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: decode_unicode_with_escapes
# since: 3.9
for source in r"'\x4'", r"'\u123'", r"'\U0001F60'", r"'\U00110000'", r"b'\xg0'":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
