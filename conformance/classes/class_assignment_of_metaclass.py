# A class can change from one metaclass to another.
# level: language
# needs: keyword-arguments, classes, inheritance, metaclasses, builtin type
# exercises: object_set_class
# since: 3.9
class M(type):
    tag = "M"
class N(type):
    tag = "N"
class C(metaclass=M):
    pass
C.__class__ = N
print(C.tag)
