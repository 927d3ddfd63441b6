# `str.maketrans` raises TypeError for an object with only `__str__` as its targets.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin str
# exercises: unicode_maketrans_impl
# since: 3.9
class Printable:
    def __str__(self):
        return "xy"
try:
    print(str.maketrans("ab", Printable()))
except TypeError:
    print("TypeError")
