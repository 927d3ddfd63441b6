# isinstance asks the metaclass and gives a bool.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin isinstance, builtin str, builtin type
# exercises: object_recursive_isinstance
# since: 3.9
class M(type):
    def __instancecheck__(cls, x):
        return x
class C(metaclass=M):
    pass
print(isinstance("a", C), isinstance("", C), isinstance(1, (str, C)))
