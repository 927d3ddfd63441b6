# Statements that no source could give are refused.
# level: detail
# needs: exceptions, builtin Exception, builtin compile, builtin setattr
# exercises: validate_stmt
# since: 3.11
for source, field, value in [
    ("try: 0\nfinally: 0", "finalbody", []),
    ("try: 0\nexcept* E: 0\nelse: 0\nfinally: 0", "handlers", []),
    ("a.b: int", "simple", 1),
    ("raise a from b", "exc", None),
    ("from a import b", "level", -1),
    ("global a", "names", []),
    ("with a: 0", "items", []),
]:
    tree = compile(source, "f", "exec", 0x400)
    setattr(tree.body[0], field, value)
    try:
        compile(tree, "f", "exec")
    except Exception as e:
        print(e)
