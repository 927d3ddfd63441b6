# A list or a tuple cannot be annotated, even in parentheses.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin type
# exercises: invalid_ann_assign_target
# since: 3.10
SOURCES = [
    "[a]: int",
    "(a, b): int",
    "(([a])): int",
]
for source in SOURCES:
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        place = error.lineno, error.offset, error.end_lineno, error.end_offset
        print(type(error).__name__, place, error.msg)
    else:
        print("accepted")
