# `memoryview.hex` accepts an object with `__index__` as its group size.
# level: language
# needs:
# exercises: memoryview_hex_impl
# since:
class Index:
    def __index__(self):
        return 2
print(memoryview(b"abc").hex(":", Index()))
