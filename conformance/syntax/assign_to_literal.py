# Literals and constants cannot be assigned to.
# level: language
# needs:
# exercises: invalid_assignment
# since:
for target in "1", "'a'", "None", "True", "...", "f'{x}'", "{}", "{a}":
    try:
        compile(target + " = x", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
