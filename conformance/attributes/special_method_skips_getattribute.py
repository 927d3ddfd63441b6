# Operators bypass __getattribute__ of the class and of the metaclass.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, exceptions, builtin KeyError, builtin type
# exercises: lookup_maybe_method
# since: 3.9
class M(type):
    def __getattribute__(c, n):
        raise KeyError
class C(metaclass=M):
    def __getattribute__(self, n):
        raise KeyError
    def __neg__(self):
        return 1
print(-C())
