# `bytes.split` accepts an object with `__index__` as its limit.
# level: language
# needs: functions, classes, bytes
# exercises: bytes_split_impl
# since: 3.9
class Index:
    def __index__(self):
        return 1
print(b"a,b,c".split(b",", Index()))
