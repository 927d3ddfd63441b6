# issubclass asks the metaclass about any object.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin issubclass, builtin type
# exercises: object_issubclass
# since: 3.9
class M(type):
    def __subclasscheck__(cls, x):
        return x == 1
class C(metaclass=M):
    pass
print(issubclass(1, C), issubclass(C, C))
