# not and lambda cannot be the operand of a tighter operator.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_arithmetic
# since: 3.9
for source in "1 + not a", "-not a", "a == not b", "a or lambda: 0":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
