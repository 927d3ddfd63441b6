# del refuses calls, literals, stars and nothing.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_del_stmt
# since: 3.9
for source in "del f()", "del 1", "del *a", "del (a, b + c)", "del":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
