# Writes through a class's buffer reach the bytes behind it.
# level: language
# needs: functions, classes, builtin bytearray, builtin memoryview
# exercises: slot_bf_getbuffer
# since: 3.12
class A:
    data = bytearray(1)

    def __buffer__(self, flags):
        return memoryview(self.data)


memoryview(A())[0] = 7
print(A.data)
