# `bytearray.count` accepts an object with `__index__` as its end.
# level: language
# needs:
# exercises: bytearray_count_impl
# since:
class Index:
    def __index__(self):
        return 2
print(bytearray(b"aaa").count(b"a", 0, Index()))
