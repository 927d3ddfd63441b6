# `int.from_bytes` raises TypeError for an object with only `__str__` as its byte order.
# level: language
# needs: functions, classes, exceptions, bytes, builtin TypeError, builtin int
# exercises: int_from_bytes_impl
# since: 3.9
class Printable:
    def __str__(self):
        return "little"
try:
    print(int.from_bytes(b"ab", Printable()))
except TypeError:
    print("TypeError")
