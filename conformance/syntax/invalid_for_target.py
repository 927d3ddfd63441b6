# The target of a for must be assignable.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_for_target
# since: 3.10
SOURCES = [
    "for f() in a: pass",
    "for a, 1 in b: pass",
    "[a for a + 1 in b]",
    "for a < b in c: pass",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
