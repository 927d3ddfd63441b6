# __buffer__ must return a memoryview.
# level: language
# needs:
# exercises: slot_bf_getbuffer
# since:
class C:
    def __buffer__(self, flags):
        return b"a"
try:
    memoryview(C())
except TypeError:
    print("TypeError")
