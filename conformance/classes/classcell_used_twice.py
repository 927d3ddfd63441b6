# A class whose cell was filled with another class is a TypeError.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, exceptions, builtin TypeError, builtin type
# exercises: builtin___build_class__
# since: 3.9
class M(type):
    def __new__(m, name, bases, ns):
        cls = type.__new__(m, name, bases, ns)
        type("Other", (), ns)
        return cls
try:
    class C(metaclass=M):
        def f(self):
            return __class__
except TypeError as e:
    print(e)
