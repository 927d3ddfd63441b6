# not and lambda cannot be the operand of a tighter operator.
# level: language
# needs:
# exercises: invalid_arithmetic
# since:
for source in "1 + not a", "-not a", "a == not b", "a or lambda: 0":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
