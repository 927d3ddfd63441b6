# `bytes.find` accepts an object with `__index__` as its start.
# level: language
# needs: functions, classes, bytes
# exercises: bytes_find_impl
# since: 3.9
class Index:
    def __index__(self):
        return 1
print(b"aba".find(b"a", Index()))
