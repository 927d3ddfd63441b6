# A metaclass can change the name, bases and namespace.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin type
# exercises: type_new
# since: 3.9
class Base:
    inherited = 1
class M(type):
    def __new__(m, name, bases, ns):
        ns["added"] = 2
        return type.__new__(m, name + "2", (Base,), ns)
class C(metaclass=M):
    pass
print(C.__name__, C.inherited, C.added)
