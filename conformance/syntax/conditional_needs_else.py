# A conditional expression needs else, and expressions on both sides.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_expression
# since: 3.9
for source in "a if b", "a if b else", "a if b else pass", "[a for a in b if c else d]":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
