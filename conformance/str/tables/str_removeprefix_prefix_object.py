# `str.removeprefix` raises TypeError for an object with only `__str__` as its prefix.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: unicode_removeprefix_impl
# since: 3.9
class Printable:
    def __str__(self):
        return "ab"
try:
    print("abc".removeprefix(Printable()))
except TypeError:
    print("TypeError")
