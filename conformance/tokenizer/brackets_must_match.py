# Brackets must be closed, in order, by their own kind.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: tok_get_normal_mode
# since: 3.9
for source in "(1", "1)", "[1)", "{(1})":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
