# A type parameter list is not empty, has distinct names, and bounds only plain ones.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_type_param
# since: 3.9
for parameters in "", "T, T", "T, *T", "*Ts: int", "**P: int", "T = int, U":
    try:
        compile("def f[" + parameters + "](): pass", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
