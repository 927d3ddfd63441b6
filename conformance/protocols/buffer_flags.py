# __buffer__ is told the flags that its consumer wants.
# level: detail
# needs: functions, classes, bytes, builtin memoryview
# exercises: slot_bf_getbuffer
# since: 3.12
class C:
    def __buffer__(self, flags):
        print(flags)
        return memoryview(b"a")
memoryview(C())
b"".join([C()])
