# The result of an operator or a call cannot be assigned to.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_assignment
# since: 3.9
for target in "f()", "a + b", "-a", "a < b", "a and b", "(a if b else c)", "(lambda: a)", "[a for a in b]", "(a, 1)":
    try:
        compile(target + " = x", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
