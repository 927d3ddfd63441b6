# yield needs parentheses as an argument or operand.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: yield_expr
# since: 3.9
for body in "g(yield)", "1 + yield", "[yield 1]", "return yield", "yield from a, b":
    try:
        compile("def f(): " + body, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
