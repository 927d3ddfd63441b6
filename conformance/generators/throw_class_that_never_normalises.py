# An error that keeps failing the check against its own class becomes a RecursionError.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, classes, inheritance, metaclasses, exceptions, generator-expressions, builtin Exception, builtin RecursionError, builtin type
# exercises: _PyErr_NormalizeException
# since: 3.9
def fail(*args):
    (None for _ in ()).throw(failure)
class Meta(type):
    __subclasscheck__ = fail
class Odd(Exception, metaclass=Meta):
    pass
failure = Odd()
Odd.__init__ = fail
try:
    (None for _ in ()).throw(Odd)
except RecursionError as error:
    print(error)
