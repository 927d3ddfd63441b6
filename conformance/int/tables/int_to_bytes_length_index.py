# `int.to_bytes` accepts an object with `__index__` as its length.
# level: language
# needs: functions, classes
# exercises: int_to_bytes_impl
# since: 3.9
class Index:
    def __index__(self):
        return 2
print((1).to_bytes(Index(), "big"))
