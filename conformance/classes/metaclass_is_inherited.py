# A subclass has its base's metaclass.
# level: language
# needs:
# exercises: _PyType_CalculateMetaclass
# since:
class M(type):
    pass
class A(metaclass=M):
    pass
class B(A):
    pass
print(type(B) is M)
