# The default of getattr covers only AttributeError.
# level: language
# needs: functions, decorators, classes, exceptions, builtin AttributeError, builtin KeyError, builtin getattr, builtin property
# exercises: builtin_getattr
# since: 3.9
class C:
    @property
    def p(self):
        raise KeyError
print(getattr(C(), "x", None), getattr(1, "real", 0))
try:
    getattr(C(), "x")
except AttributeError:
    print("AttributeError")
try:
    getattr(C(), "p", None)
except KeyError:
    print("KeyError")
