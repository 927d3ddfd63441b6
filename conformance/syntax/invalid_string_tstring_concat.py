# A t-string is joined only to t-strings.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_string_tstring_concat
# since: 3.14
SOURCES = [
    "'a' f'b' t'c'",
    "t'a' t'b' b'c'",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
