# A handler does not use the metaclass's __subclasscheck__.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, exceptions, builtin Exception, builtin KeyError, builtin type
# exercises: PyErr_GivenExceptionMatches
# since: 3.9
class M(type):
    def __subclasscheck__(cls, sub):
        return True
    __instancecheck__ = __subclasscheck__
class Any(Exception, metaclass=M):
    pass
try:
    raise KeyError
except Any:
    print("Any")
except KeyError:
    print("KeyError")
