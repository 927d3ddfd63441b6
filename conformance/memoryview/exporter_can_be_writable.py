# Writes through a class's buffer reach the bytes behind it.
# level: language
# needs:
# exercises: slot_bf_getbuffer
# since:
class A:
    data = bytearray(1)

    def __buffer__(self, flags):
        return memoryview(self.data)


memoryview(A())[0] = 7
print(A.data)
