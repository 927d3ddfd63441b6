# A function's repr shows its qualified name.
# level: detail
# needs: lambda, classes, builtin repr
# exercises: func_repr
# since: 3.9
class C:
    m = lambda: lambda: 0
print(repr(C.m()).split(" at ")[0])
