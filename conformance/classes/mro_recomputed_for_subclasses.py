# Assigning __bases__ calls mro() for the class and each path to a descendant.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, multiple-inheritance, metaclasses, builtin type
# exercises: type_new
# since: 3.9
class M(type):
    def mro(cls):
        calls.append(cls.__name__)
        return type.mro(cls)
calls = []
class R:
    pass
class A(R, metaclass=M):
    pass
class B(A):
    pass
class C(A):
    pass
class D(B, C):
    pass
calls.clear()
A.__bases__ = (R,)
print(calls)
