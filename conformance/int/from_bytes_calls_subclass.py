# from_bytes passes the value to a subclass's constructor.
# level: detail
# needs: functions, classes, inheritance, bytes, builtin int, builtin type
# exercises: int_from_bytes_impl
# since: 3.9
class A(int):
    def __new__(cls, n):
        return int.__new__(cls, n + 1)


n = A.from_bytes(b"\5", "big")
print(n, type(n) is A)
