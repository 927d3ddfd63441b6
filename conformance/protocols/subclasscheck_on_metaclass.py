# issubclass asks the metaclass about any object.
# level: language
# needs:
# exercises: object_issubclass
# since:
class M(type):
    def __subclasscheck__(cls, x):
        return x == 1
class C(metaclass=M):
    pass
print(issubclass(1, C), issubclass(C, C))
