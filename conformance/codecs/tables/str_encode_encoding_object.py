# `str.encode` raises TypeError for an object with only `__str__` as its encoding.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: unicode_encode_impl
# since: 3.9
class Printable:
    def __str__(self):
        return "utf-16-be"
try:
    print("a".encode(Printable()))
except TypeError:
    print("TypeError")
