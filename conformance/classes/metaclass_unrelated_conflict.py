# Unrelated metaclasses conflict before the body runs.
# level: language
# needs: keyword-arguments, classes, inheritance, metaclasses, exceptions, builtin TypeError, builtin type
# exercises: _PyType_CalculateMetaclass
# since: 3.9
class M(type):
    pass
class N(type):
    pass
class A(metaclass=M):
    pass
try:
    class B(A, metaclass=N):
        print("body")
except TypeError:
    print("TypeError")
