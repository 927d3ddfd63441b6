# A metaclass that drops __classcell__ causes a RuntimeError.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, exceptions, builtin RuntimeError, builtin type
# exercises: builtin___build_class__
# since: 3.9
class M(type):
    def __new__(m, name, bases, ns):
        return type.__new__(m, name, bases, {})
try:
    class C(metaclass=M):
        def f(self):
            return __class__
except RuntimeError:
    print("RuntimeError")
