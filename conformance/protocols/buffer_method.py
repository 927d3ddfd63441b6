# __buffer__ makes an object usable as bytes.
# level: language
# needs: functions, classes, bytes, builtin bytes, builtin memoryview
# exercises: slot_bf_getbuffer
# since: 3.12
class C:
    def __buffer__(self, flags):
        return memoryview(b"abc")
print(bytes(C()), memoryview(C())[1], b"x" + C())
