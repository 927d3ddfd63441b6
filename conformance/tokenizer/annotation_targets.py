# An annotation takes one target, and reads its leading parentheses as all of it.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: invalid_assignment
# since: 3.10
sources = [
    '(a): int',
    '(a).b: int',
    '(a.b)[c]: int',
    '(a()).b: int',
    '(a, b).c: int',
    '((a)): int = 1',
    '[a]: int',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
