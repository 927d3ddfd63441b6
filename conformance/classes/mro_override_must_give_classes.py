# mro() must return classes.
# level: language
# needs: functions, classes, inheritance, exceptions, builtin TypeError, builtin object, builtin type
# exercises: mro_check
# since: 3.9
class M(type):
    def mro(cls):
        return [cls, 1, object]
try:
    M("C", (), {})
except TypeError:
    print("TypeError")
