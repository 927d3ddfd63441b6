# A string must end, and a single-quoted one on its own line.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: tok_get_normal_mode
# since: 3.9
for source in "'abc", "'a\nb'", "'''abc''", "'a\"":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
