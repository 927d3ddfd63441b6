# A bare star needs a named parameter after it, and nothing follows **.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_star_etc
# since: 3.9
for parameters in "*", "*, **k", "*a, *b", "**k, a", "*a=1", "**k=1", "(a, b)":
    try:
        compile("def f(" + parameters + "): pass", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
