# `str.startswith` raises TypeError for an object with only `__str__` as its prefix.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: unicode_startswith_impl
# since: 3.9
class Printable:
    def __str__(self):
        return "ab"
try:
    print("abc".startswith(Printable()))
except TypeError:
    print("TypeError")
