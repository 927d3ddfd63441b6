# A keyword argument is a bare name with a value.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_kwarg
# since: 3.9
for source in "f(a.b=1)", "f(1=1)", "f((a)=1)", "f(a=)", "f(True=1)", "f(*a=1)":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
