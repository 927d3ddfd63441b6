# Literals that the tokenizer accepts and the parser refuses.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: _PyPegen_parse_string
# since: 3.12
SOURCES = [
    "b'\u00e9'",
    "'a' b'b'",
    "'\\x1'",
    "b'\\x1'",
    "f'\\u12{a}'",
    "match a:\n case 1j + 1j: b",
    "match a:\n case 1 + 1: b",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
