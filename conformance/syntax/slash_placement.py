# The slash comes once, after a parameter and before any star.
# level: language
# needs:
# exercises: invalid_parameters
# since:
for parameters in "/", "/, a", "a, /, b, /", "*a, /", "*, a, /":
    try:
        compile("def f(" + parameters + "): pass", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
