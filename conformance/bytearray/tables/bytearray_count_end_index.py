# `bytearray.count` accepts an object with `__index__` as its end.
# level: language
# needs: functions, classes, bytes, builtin bytearray
# exercises: bytearray_count_impl
# since: 3.9
class Index:
    def __index__(self):
        return 2
print(bytearray(b"aaa").count(b"a", 0, Index()))
