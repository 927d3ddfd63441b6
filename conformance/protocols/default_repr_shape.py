# The default repr has the module and qualified name, or only the name without a module.
# level: detail
# needs:
# exercises: object_repr
# since:
class A:
    class B:
        pass
print(repr(A.B()).split(" at ")[0], repr(object()).split(" at ")[0])
A.B.__module__ = None
print(repr(A.B()).split(" at ")[0], A.B)
