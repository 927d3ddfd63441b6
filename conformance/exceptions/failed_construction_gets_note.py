# An error while the runtime instantiates a class notes the class and its argument.
# level: detail
# needs: functions, variadic-parameters, classes, inheritance, exceptions, builtin Exception, builtin KeyError, builtin ValueError
# exercises: _PyErr_SetObject
# since: 3.12
class E(Exception):
    def __new__(cls, *a):
        if a:
            raise ValueError("refused")
        return KeyError()
try:
    raise E
except ValueError as e:
    print(e, e.__notes__)
