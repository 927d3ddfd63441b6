# Targets that cannot be assigned or annotated.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_assignment
# since: 3.10
SOURCES = [
    "a, b: int",
    "f(): int",
    "a, 1 = b",
    "a = f() = 1",
    "[a, (b, *c())] = 1",
    "a = yield = 1",
    "(a, b) += 1",
    "None += 1",
    "True = 1",
    "... = 1",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
