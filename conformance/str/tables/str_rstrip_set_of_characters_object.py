# `str.rstrip` raises TypeError for an object with only `__str__` as its set of characters.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: unicode_rstrip_impl
# since: 3.9
class Printable:
    def __str__(self):
        return "bc"
try:
    print("abcb".rstrip(Printable()))
except TypeError:
    print("TypeError")
