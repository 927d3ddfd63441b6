# An item takes an integer from 0 to 255.
# level: language
# needs: functions, classes, exceptions, bytes, builtin TypeError, builtin ValueError, builtin bytearray
# exercises: bytearray_setitem
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


a = bytearray(2)
a[0] = 255
a[-1] = Index(97)
print(a)
try:
    a[0] = 256
except ValueError:
    print("ValueError")
try:
    a[0] = b"a"
except TypeError:
    print("TypeError")
