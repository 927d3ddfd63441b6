# from_bytes takes an object with __bytes__.
# level: detail
# needs: functions, classes, bytes, builtin int
# exercises: int_from_bytes_impl
# since: 3.9
class A:
    def __bytes__(self):
        return b"\1\0"


print(int.from_bytes(A(), "big"))
