# = cannot stand in a condition or parentheses.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_named_expression
# since: 3.9
for source in "if a = 1: pass", "(a = 1)", "while a = 1: pass", "[a = 1]":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
