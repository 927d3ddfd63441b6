# A later entry of a dict lacks its colon or a proper value.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_kvpair
# since: 3.10
SOURCES = [
    "{a: b, cd}",
    "{a: b, (cd)}",
    "{**a, b: *c}",
    "{a: b, c:, d: e}",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
