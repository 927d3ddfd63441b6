# join fails if getting a buffer changes the list.
# level: detail
# needs: functions, classes, exceptions, bytes, builtin RuntimeError, builtin memoryview
# exercises: bytes_join
# since: 3.13
class A:
    def __buffer__(self, flags):
        items.clear()
        return memoryview(b"a")


items = [A(), b"b"]
try:
    b"".join(items)
except RuntimeError as e:
    print(e)
