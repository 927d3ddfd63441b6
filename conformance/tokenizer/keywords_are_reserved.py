# A keyword cannot be a variable, attribute, parameter or argument name.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: _get_keyword_or_name_type
# since: 3.9
for source in "class = 1", "x.if", "def f(in): pass", "f(lambda=1)", "async = 1", "await = 1", "x.None":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
