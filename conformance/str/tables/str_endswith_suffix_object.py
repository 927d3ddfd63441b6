# `str.endswith` raises TypeError for an object with only `__str__` as its suffix.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: unicode_endswith_impl
# since: 3.9
class Printable:
    def __str__(self):
        return "bc"
try:
    print("abc".endswith(Printable()))
except TypeError:
    print("TypeError")
