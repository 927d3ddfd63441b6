# The slash comes once, after a parameter and before any star.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_parameters
# since: 3.9
for parameters in "/", "/, a", "a, /, b, /", "*a, /", "*, a, /":
    try:
        compile("def f(" + parameters + "): pass", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
