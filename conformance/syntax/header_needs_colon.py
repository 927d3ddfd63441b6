# Every compound statement needs its colon.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_if_stmt
# since: 3.9
for header in "if x", "while x", "for x in y", "def f()", "class C", "with x", "try":
    try:
        compile(header + "\n pass", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
