# `bytes.replace` accepts an object with `__index__` as its count.
# level: language
# needs: functions, classes, bytes
# exercises: bytes_replace_impl
# since: 3.9
class Index:
    def __index__(self):
        return 2
print(b"aaa".replace(b"a", b"b", Index()))
