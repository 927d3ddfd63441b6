# An augmented assignment takes one name, attribute or item, and does not chain.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_assignment
# since: 3.9
for source in "a, b += 1", "[a] += 1", "f() += 1", "a += b += 1", "a = b += 1", "*a += 1":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
