# A handler binds a bare name, and several classes with a name need parentheses.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_except_stmt
# since: 3.9
for clause in "E as a.b", "E as (a, b)", "as e", "A, B as e":
    try:
        compile("try: pass\nexcept " + clause + ": pass", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
