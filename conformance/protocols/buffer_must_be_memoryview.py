# __buffer__ must return a memoryview.
# level: language
# needs: functions, classes, exceptions, bytes, builtin TypeError, builtin memoryview
# exercises: slot_bf_getbuffer
# since: 3.9
class C:
    def __buffer__(self, flags):
        return b"a"
try:
    memoryview(C())
except TypeError:
    print("TypeError")
