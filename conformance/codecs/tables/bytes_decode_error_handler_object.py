# `bytes.decode` raises TypeError for an object with only `__str__` as its error handler.
# level: language
# needs: functions, classes, exceptions, bytes, builtin TypeError
# exercises: bytes_decode_impl
# since: 3.9
class Printable:
    def __str__(self):
        return "ignore"
try:
    print(b"a\xff".decode("ascii", Printable()))
except TypeError:
    print("TypeError")
