# Unrelated metaclasses conflict before the body runs.
# level: language
# needs:
# exercises: _PyType_CalculateMetaclass
# since:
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
