# An annotation takes one target and does not chain.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_ann_assign_target
# since: 3.9
for source in "a, b: int", "[a]: int", "f(): int", "a: int = b = 1":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
