# `bytearray.resize` accepts an object with `__index__` as its size.
# level: language
# needs:
# exercises: bytearray_resize_impl
# since:
class Index:
    def __index__(self):
        return 2
data = bytearray(b"abc")
print(data.resize(Index()))
print(data)
