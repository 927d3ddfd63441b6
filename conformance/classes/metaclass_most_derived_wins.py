# The most derived metaclass wins over the one that is named.
# level: language
# needs:
# exercises: _PyType_CalculateMetaclass
# since:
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
