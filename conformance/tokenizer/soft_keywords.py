# A soft keyword is a name wherever its statement does not fit.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: _PyPegen_expect_soft_keyword
# since: 3.12
sources = [
    'match = case = type = _ = 1',
    'match(a)',
    'match[a]: int',
    'match (a):\n case b: pass',
    'type a = b',
    'type(a).b = c',
    'match -a:\n case _.b: pass',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
