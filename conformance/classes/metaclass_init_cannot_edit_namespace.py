# Changing the namespace in a metaclass's __init__ is too late.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin hasattr, builtin type
# exercises: type_init
# since: 3.9
class M(type):
    def __init__(cls, name, bases, ns):
        ns["late"] = 1
        cls.direct = 2
class C(metaclass=M):
    pass
print(hasattr(C, "late"), C.direct)
