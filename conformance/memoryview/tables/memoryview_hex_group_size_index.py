# `memoryview.hex` accepts an object with `__index__` as its group size.
# level: language
# needs: functions, classes, bytes, builtin memoryview
# exercises: memoryview_hex_impl
# since: 3.9
class Index:
    def __index__(self):
        return 2
print(memoryview(b"abc").hex(":", Index()))
