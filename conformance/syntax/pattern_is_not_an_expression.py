# Operators, subscripts and f-strings are not patterns.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: closed_pattern
# since: 3.9
for pattern in "1 + 1", "+1", "-a", "a[0]", "f'a'", "1j + 1", "{1}", "...":
    try:
        compile("match v:\n case " + pattern + ": pass", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
