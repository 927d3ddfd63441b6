# The default repr has the module and qualified name, or only the name without a module.
# level: detail
# needs: classes, builtin object, builtin repr
# exercises: object_repr
# since: 3.9
class A:
    class B:
        pass
print(repr(A.B()).split(" at ")[0], repr(object()).split(" at ")[0])
A.B.__module__ = None
print(repr(A.B()).split(" at ")[0], A.B)
