# A subclass has its base's metaclass.
# level: language
# needs: keyword-arguments, classes, inheritance, metaclasses, builtin type
# exercises: _PyType_CalculateMetaclass
# since: 3.9
class M(type):
    pass
class A(metaclass=M):
    pass
class B(A):
    pass
print(type(B) is M)
