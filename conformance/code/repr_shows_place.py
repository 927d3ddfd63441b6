# A code object's repr has its name, file and first line.
# level: detail
# needs: lambda, builtin compile, builtin repr
# exercises: code_repr
# since: 3.9
text = repr(compile("\nlambda: 0", "name.py", "eval").co_consts[0])
print(text.split(" at ")[0], text.split(", ", 1)[1])
