# A generator expression beside other arguments, or as a base, needs parentheses.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_arguments
# since: 3.9
for source in "f(a for a in b, 1)", "f(1, a for a in b)", "f(a for a in b,)", "class C(a for a in b): pass":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
