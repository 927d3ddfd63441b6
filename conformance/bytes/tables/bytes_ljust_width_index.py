# `bytes.ljust` accepts an object with `__index__` as its width.
# level: language
# needs: functions, classes, bytes
# exercises: stringlib_ljust_impl
# since: 3.9
class Index:
    def __index__(self):
        return 3
print(b"ab".ljust(Index(), b"*"))
