# Syntax that is newer than the version asked for is refused by name.
# level: detail
# needs: keyword-arguments, exceptions, builtin SyntaxError, builtin compile
# exercises: compute_parser_flags
# since: 3.14
ONLY_AST = 0x400
for version, source in [
    (4, "a @ b"), (4, "a @= b"), (4, "async def f(): pass"), (4, "await a"), (5, "a: int"),
    (5, "a.b: int"), (5, "1_0"), (5, "[a async for a in b]"), (7, "(a := 1)"),
    (7, "lambda a, /: 1"), (9, "match a:\n case 1: b"), (10, "try: a\nexcept* b: c"),
    (11, "type A = 1"), (11, "class C[T]: pass"), (12, "class C[T = a]: pass"),
    (13, "try: a\nexcept b, c: d"), (13, "t''"),
]:
    compile(source, "<case>", "exec", ONLY_AST, _feature_version=version + 1)
    try:
        compile(source, "<case>", "exec", ONLY_AST, _feature_version=version)
    except SyntaxError as error:
        print(error.lineno, error.offset, error.msg)
