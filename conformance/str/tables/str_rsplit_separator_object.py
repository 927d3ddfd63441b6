# `str.rsplit` raises TypeError for an object with only `__str__` as its separator.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: unicode_rsplit_impl
# since: 3.9
class Printable:
    def __str__(self):
        return "-"
try:
    print("a-b c".rsplit(Printable()))
except TypeError:
    print("TypeError")
