# Every compound statement needs its colon.
# level: language
# needs:
# exercises: invalid_if_stmt
# since:
for header in "if x", "while x", "for x in y", "def f()", "class C", "with x", "try":
    try:
        compile(header + "\n pass", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
