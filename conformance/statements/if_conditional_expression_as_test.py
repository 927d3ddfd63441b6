# A conditional expression can be the test of an if.
# level: language
# needs:
# exercises: codegen_jump_if
# since: 3.9
for a, b, c in (1, 0, 1), (1, 1, 0), (0, 1, 0), (0, 0, 1):
    if b if a else c:
        print("yes")
    else:
        print("no")
