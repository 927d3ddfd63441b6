# __buffer__ must return a memoryview.
# level: language
# needs:
# exercises: slot_bf_getbuffer
# since:
class A:
    def __buffer__(self, flags):
        return b"a"


try:
    memoryview(A())
except TypeError:
    print("TypeError")
