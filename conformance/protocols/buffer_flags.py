# __buffer__ is told the flags that its consumer wants.
# level: detail
# needs:
# exercises: slot_bf_getbuffer
# since:
class C:
    def __buffer__(self, flags):
        print(flags)
        return memoryview(b"a")
memoryview(C())
b"".join([C()])
