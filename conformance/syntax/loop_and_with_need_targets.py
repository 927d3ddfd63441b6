# for and with refuse what cannot be assigned.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_for_target
# since: 3.9
for source in "for 1 in x: pass", "for f() in x: pass", "with x as 1: pass", "[a for a + b in x]":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
