# join fails if getting a buffer changes the list.
# level: detail
# needs:
# exercises: bytes_join
# since:
class A:
    def __buffer__(self, flags):
        items.clear()
        return memoryview(b"a")


items = [A(), b"b"]
try:
    b"".join(items)
except RuntimeError as e:
    print(e)
