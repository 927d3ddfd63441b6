# A source that more lines could complete has an error of its own.
# level: detail
# needs:
# exercises: _is_end_of_source
# since:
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
