# A class can change from one metaclass to another.
# level: language
# needs:
# exercises: object_set_class
# since:
class M(type):
    tag = "M"
class N(type):
    tag = "N"
class C(metaclass=M):
    pass
C.__class__ = N
print(C.tag)
