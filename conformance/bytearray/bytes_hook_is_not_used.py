# bytearray() does not call __bytes__.
# level: detail
# needs: functions, classes, exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray___init___impl
# since: 3.9
class A:
    def __bytes__(self):
        return b"a"


try:
    bytearray(A())
except TypeError:
    print("TypeError")
