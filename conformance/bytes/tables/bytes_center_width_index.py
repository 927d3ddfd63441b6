# `bytes.center` accepts an object with `__index__` as its width.
# level: language
# needs: functions, classes, bytes
# exercises: stringlib_center_impl
# since: 3.9
class Index:
    def __index__(self):
        return 4
print(b"a".center(Index(), b"*"))
