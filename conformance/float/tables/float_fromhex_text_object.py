# `float.fromhex` raises TypeError for an object with only `__str__` as its text.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin float
# exercises: float_fromhex_impl
# since: 3.9
class Printable:
    def __str__(self):
        return "1.8p1"
try:
    print(float.fromhex(Printable()))
except TypeError:
    print("TypeError")
