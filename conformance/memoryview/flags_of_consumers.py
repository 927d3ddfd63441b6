# A view asks for everything, and a search for plain bytes.
# level: detail
# needs: functions, classes, bytes, builtin bytes, builtin memoryview
# exercises: slot_bf_getbuffer
# since: 3.12
class A:
    def __buffer__(self, flags):
        print(flags)
        return memoryview(b"a")


memoryview(A())
b"".find(A())
bytes(A())
b"".join([A()])
