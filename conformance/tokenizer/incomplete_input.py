# A source that more lines could complete has an error of its own.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: _is_end_of_source
# since: 3.13
sources = [
    '(a,',
    'if a:',
    '"""a',
    '"a',
    'a = \\\n',
    'a b',
    'f"""{a}',
    'if a:\n  b',
]
for source in sources:
    try:
        compile(source, "<case>", "single", 0x4200)
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
