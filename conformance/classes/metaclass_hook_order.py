# __prepare__, the body, __new__ and __init__ run in that order.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, classes, inheritance, metaclasses, builtin type
# exercises: builtin___build_class__
# since: 3.9
class M(type):
    def __prepare__(name, bases):
        print("prepare", name, bases)
        return {}
    def __new__(m, *a):
        print("new")
        return type.__new__(m, *a)
    def __init__(c, *a):
        print("init")
class C(metaclass=M):
    print("body")
