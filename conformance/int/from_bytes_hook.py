# from_bytes takes an object with __bytes__.
# level: language
# needs:
# exercises: int_from_bytes_impl
# since:
class A:
    def __bytes__(self):
        return b"\1\0"


print(int.from_bytes(A(), "big"))
