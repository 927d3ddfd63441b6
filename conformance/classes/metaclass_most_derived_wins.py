# The most derived metaclass wins over the one that is named.
# level: language
# needs: keyword-arguments, classes, inheritance, multiple-inheritance, metaclasses, builtin type
# exercises: _PyType_CalculateMetaclass
# since: 3.9
class M(type):
    pass
class N(M):
    pass
class A(metaclass=M):
    pass
class B(metaclass=N):
    pass
class C(A, B, metaclass=type):
    pass
print(type(C) is N)
