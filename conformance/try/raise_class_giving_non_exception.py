# A class whose __new__ gives a non-exception cannot be raised.
# level: language
# needs: functions, classes, inheritance, exceptions, builtin Exception, builtin TypeError
# exercises: do_raise
# since: 3.9
class E(Exception):
    def __new__(cls):
        return 1
try:
    raise E
except TypeError:
    print("TypeError")
