# Brackets, blocks and f-strings nest only so far.
# level: detail
# needs: exceptions, generator-expressions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin range, builtin type
# exercises: tok_get_normal_mode
# since: 3.14
sources = [
    "(" * 200 + ")" * 200,
    "(" * 201 + ")" * 201,
    "".join(" " * depth + "if x:\n" for depth in range(100)) + " " * 100 + "pass",
    'f"{' * 150 + "1" + '}"' * 150,
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
