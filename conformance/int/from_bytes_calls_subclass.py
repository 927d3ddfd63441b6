# from_bytes passes the value to a subclass's constructor.
# level: language
# needs:
# exercises: int_from_bytes_impl
# since:
class A(int):
    def __new__(cls, n):
        return int.__new__(cls, n + 1)


n = A.from_bytes(b"\5", "big")
print(n, type(n) is A)
