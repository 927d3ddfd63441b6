# A required positional parameter cannot follow a default.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_parameters
# since: 3.9
for source in "def f(a=1, b): pass", "def f(a=1, /, b): pass", "lambda a=1, b: 0":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
