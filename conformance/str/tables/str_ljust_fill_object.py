# `str.ljust` raises TypeError for an object with only `__str__` as its fill.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: convert_uc
# since: 3.9
class Printable:
    def __str__(self):
        return "*"
try:
    print("a".ljust(3, Printable()))
except TypeError:
    print("TypeError")
