# An overriding __init__ cannot pass arguments on to object's.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin object
# exercises: object_init
# since: 3.9
class C:
    def __init__(self, x):
        object.__init__(self, x)
try:
    C(1)
except TypeError:
    print("TypeError")
