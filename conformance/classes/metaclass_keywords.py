# Class keywords reach __prepare__, __new__ and __init__.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, classes, inheritance, metaclasses, builtin type
# exercises: builtin___build_class__
# since: 3.9
class M(type):
    def __prepare__(*a, **k):
        print(k)
        return {}
    def __new__(m, *a, **k):
        print(k)
        return type.__new__(m, *a)
    def __init__(c, *a, **k):
        print(k)
class C(metaclass=M, size=1):
    pass
