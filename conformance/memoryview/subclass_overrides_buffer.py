# A bytearray subclass may wrap its inherited __buffer__.
# level: language
# needs:
# exercises: slot_bf_getbuffer
# since:
class A(bytearray):
    def __buffer__(self, flags):
        return super().__buffer__(flags)[1:]


print(memoryview(A(b"abc")).tobytes())
