# An unparenthesised := cannot be a statement, a right side or a keyword's value.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: assignment_expression
# since: 3.9
for source in "a := 1", "a = b := 1", "f(a=b := 1)", "def f(a=b := 1): pass":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
