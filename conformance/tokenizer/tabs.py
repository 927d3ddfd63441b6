# Tabs and spaces must compare alike whatever the width of a tab.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: _PyTokenizer_indenterror
# since: 3.10
sources = [
    'if x:\n\ta\n        b\n',
    'if x:\n        if y:\n\t b\n',
    'if x:\n\tif y:\n\t\ta\n        b',
    'if x:\n\ta\n\tb',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
