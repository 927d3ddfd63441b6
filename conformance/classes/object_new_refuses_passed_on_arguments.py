# An overriding __new__ cannot pass arguments on to object's.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin object
# exercises: object_new
# since: 3.9
class C:
    def __new__(cls, x):
        return object.__new__(cls, x)
try:
    C(1)
except TypeError:
    print("TypeError")
