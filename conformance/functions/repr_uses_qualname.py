# A function's repr shows its qualified name.
# level: detail
# needs:
# exercises: func_repr
# since:
class C:
    m = lambda: lambda: 0
print(repr(C.m()).split(" at ")[0])
