# = cannot stand in a condition or parentheses.
# level: language
# needs:
# exercises: invalid_named_expression
# since:
for source in "if a = 1: pass", "(a = 1)", "while a = 1: pass", "[a = 1]":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
