# `bytes.endswith` accepts an object with `__index__` as its end.
# level: language
# needs: functions, classes, bytes
# exercises: bytes_endswith_impl
# since: 3.9
class Index:
    def __index__(self):
        return 1
print(b"ab".endswith(b"a", 0, Index()))
