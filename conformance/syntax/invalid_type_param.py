# A starred type parameter has no bound.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_type_param
# since: 3.12
SOURCES = [
    "def f[*T: int](): pass",
    "def f[*T: (a, b)](): pass",
    "class C[**P: int]: pass",
    "type A[**P: (a, b)] = 1",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
