# Brackets must be closed, in order, by their own kind.
# level: language
# needs:
# exercises: tok_get_normal_mode
# since:
for source in "(1", "1)", "[1)", "{(1})":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
