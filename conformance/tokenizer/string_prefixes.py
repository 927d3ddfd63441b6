# Some pairs of string prefixes exclude each other.
# level: detail
# needs: exceptions, slices, builtin SyntaxError, builtin ascii, builtin compile, builtin type
# exercises: maybe_raise_syntax_error_for_string_prefixes
# since: 3.14
sources = [
    'ub""',
    'ur""',
    'fu""',
    'x = tU""',
    'bf""',
    'Tb""',
    'ft""',
    'rrb""',
    'Rb""',
    'fR""',
]
for source in sources:
    try:
        compile(source, "<case>", "exec")
        print(ascii(source)[:60], "compiles")
    except SyntaxError as error:
        print(type(error).__name__, ascii(error.msg), ascii(error.text)[:60])
        print("   ", error.lineno, error.offset, error.end_lineno, error.end_offset)
