# The print and exec statements of Python 2 are recognised.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_legacy_expression
# since: 3.10
SOURCES = [
    "print 'a', 1",
    "exec code",
    "print -1 2",
    "printed 1",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
