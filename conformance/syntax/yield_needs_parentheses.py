# yield needs parentheses as an argument or operand.
# level: language
# needs:
# exercises: yield_expr
# since:
for body in "g(yield)", "1 + yield", "[yield 1]", "return yield", "yield from a, b":
    try:
        compile("def f(): " + body, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
