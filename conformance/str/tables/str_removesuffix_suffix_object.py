# `str.removesuffix` raises TypeError for an object with only `__str__` as its suffix.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: unicode_removesuffix_impl
# since: 3.9
class Printable:
    def __str__(self):
        return "bc"
try:
    print("abc".removesuffix(Printable()))
except TypeError:
    print("TypeError")
