# __buffer__ makes an object usable as bytes.
# level: language
# needs:
# exercises: slot_bf_getbuffer
# since:
class C:
    def __buffer__(self, flags):
        return memoryview(b"abc")
print(bytes(C()), memoryview(C())[1], b"x" + C())
