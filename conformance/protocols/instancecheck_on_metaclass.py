# isinstance asks the metaclass and gives a bool.
# level: language
# needs:
# exercises: object_recursive_isinstance
# since:
class M(type):
    def __instancecheck__(cls, x):
        return x
class C(metaclass=M):
    pass
print(isinstance("a", C), isinstance("", C), isinstance(1, (str, C)))
