# A binary method set to None is a TypeError, and the other side is not tried.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: lookup_maybe_method
# since: 3.9
class A:
    __add__ = None
class B:
    def __radd__(self, o):
        return 1
try:
    A() + B()
except TypeError:
    print("TypeError")
