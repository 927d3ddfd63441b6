# An error of __buffer__ is raised by memoryview.
# level: language
# needs:
# exercises: slot_bf_getbuffer
# since:
class A:
    def __buffer__(self, flags):
        raise KeyError


try:
    memoryview(A())
except KeyError:
    print("KeyError")
