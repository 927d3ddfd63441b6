# Each kind of field refuses a value of another kind.
# level: detail
# needs: exceptions, builtin Exception, builtin compile, builtin setattr
# exercises: obj2ast_expr
# since: 3.9
for source, field, value in ("a + b", "op", 1), ("a", "lineno", "1"), ("a", "id", 1), ("'a'", "kind", 1), ("[a]", "elts", ()), ("1", "value", []):
    tree = compile(source, "f", "eval", 0x400)
    setattr(tree.body, field, value)
    try:
        compile(tree, "f", "eval")
    except Exception as e:
        print(e)
