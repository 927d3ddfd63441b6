# `str.index` raises TypeError for an object with only `__str__` as its pattern.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: unicode_index_impl
# since: 3.9
class Printable:
    def __str__(self):
        return "bc"
try:
    print("abc".index(Printable()))
except TypeError:
    print("TypeError")
