# except* needs a class and does not mix with except.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_try_stmt
# since: 3.9
for rest in "except*: pass", "except* A: pass\nexcept B: pass", "except A: pass\nexcept* B: pass":
    try:
        compile("try: pass\n" + rest, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
