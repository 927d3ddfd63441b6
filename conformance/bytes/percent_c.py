# %c takes a byte's value or a single byte.
# level: language
# needs: functions, classes, exceptions, bytes, builtin OverflowError, builtin TypeError, builtin bytearray
# exercises: byte_converter
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


print(b"%c%c%c%3c" % (255, b"a", bytearray(b"b"), Index(99)))
try:
    b"%c" % 256
except OverflowError:
    print("OverflowError")
try:
    b"%c" % b"ab"
except TypeError:
    print("TypeError")
try:
    b"%c" % "a"
except TypeError:
    print("TypeError")
