# A conditional expression needs else, and expressions on both sides.
# level: language
# needs:
# exercises: invalid_expression
# since:
for source in "a if b", "a if b else", "a if b else pass", "[a for a in b if c else d]":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
