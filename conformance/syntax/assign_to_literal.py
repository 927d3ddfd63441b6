# Literals and constants cannot be assigned to.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_assignment
# since: 3.9
for target in "1", "'a'", "None", "True", "...", "f'{x}'", "{}", "{a}":
    try:
        compile(target + " = x", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
