# An unparenthesised := cannot be a statement, a right side or a keyword's value.
# level: language
# needs:
# exercises: assignment_expression
# since:
for source in "a := 1", "a = b := 1", "f(a=b := 1)", "def f(a=b := 1): pass":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
