# A positional argument cannot follow a keyword, nor * follow **.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_arguments
# since: 3.9
for source in "f(a=1, 2)", "f(**k, 1)", "f(**k, *a)", "class C(a=1, B): pass":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
