# The target of := is a bare name.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_named_expression
# since: 3.9
for source in "(a.b := 1)", "(a[0] := 1)", "((a, b) := 1)", "((a) := 1)":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
