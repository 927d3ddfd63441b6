# __replace__ refuses a class whose call gives something else.
# level: detail
# needs: lambda, classes, inheritance, exceptions, import types, builtin TypeError
# exercises: namespace_replace
# since: 3.13
import types
class Odd(types.SimpleNamespace):
    pass
odd = Odd()
Odd.__new__ = lambda cls: 1
try:
    odd.__replace__()
except TypeError as e:
    print(e)
