# A bytearray subclass may wrap its inherited __buffer__.
# level: language
# needs: functions, classes, inheritance, bytes, slices, builtin bytearray, builtin memoryview, builtin super
# exercises: slot_bf_getbuffer
# since: 3.12
class A(bytearray):
    def __buffer__(self, flags):
        return super().__buffer__(flags)[1:]


print(memoryview(A(b"abc")).tobytes())
