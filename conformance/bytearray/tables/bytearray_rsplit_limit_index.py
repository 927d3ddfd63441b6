# `bytearray.rsplit` accepts an object with `__index__` as its limit.
# level: language
# needs: functions, classes, bytes, builtin bytearray
# exercises: bytearray_rsplit_impl
# since: 3.9
class Index:
    def __index__(self):
        return 1
print(bytearray(b"a b c").rsplit(None, Index()))
