# The target of := is a bare name.
# level: language
# needs:
# exercises: invalid_named_expression
# since:
for source in "(a.b := 1)", "(a[0] := 1)", "((a, b) := 1)", "((a) := 1)":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
