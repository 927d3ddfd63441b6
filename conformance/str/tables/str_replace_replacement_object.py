# `str.replace` raises TypeError for an object with only `__str__` as its replacement.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: unicode_replace_impl
# since: 3.9
class Printable:
    def __str__(self):
        return "--"
try:
    print("abc".replace("b", Printable()))
except TypeError:
    print("TypeError")
