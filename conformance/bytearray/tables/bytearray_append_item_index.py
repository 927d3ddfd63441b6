# `bytearray.append` accepts an object with `__index__` as its item.
# level: language
# needs:
# exercises: bytearray_append_impl
# since:
class Index:
    def __index__(self):
        return 100
data = bytearray(b"abc")
print(data.append(Index()))
print(data)
