# Patterns that no source could give are refused.
# level: detail
# needs: exceptions, builtin ValueError, builtin compile, builtin setattr
# exercises: validate_pattern
# since: 3.10
for source, field, value in [
    ("x", "name", "_"),
    ("None", "value", 1),
    ("1 as x", "name", None),
    ("1 | 2", "patterns", []),
    ("{1: x}", "keys", []),
    ("C(a=1)", "kwd_attrs", []),
]:
    tree = compile("match v:\n case " + source + ": 0", "f", "exec", 0x400)
    setattr(tree.body[0].cases[0].pattern, field, value)
    try:
        compile(tree, "f", "exec")
    except ValueError as e:
        print(e)
