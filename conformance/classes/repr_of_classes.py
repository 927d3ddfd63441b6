# A class's repr has its module unless that is builtins or no string.
# level: detail
# needs: classes, builtin int, builtin len, builtin type
# exercises: type_repr
# since: 3.9
class A:
    class B:
        pass
print(A.B, int, type(len))
for A.B.__module__ in "builtins", 5, "m":
    print(A.B)
