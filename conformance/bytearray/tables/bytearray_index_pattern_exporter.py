# `bytearray.index` accepts an object with `__buffer__` as its pattern.
# level: language
# needs:
# exercises: bytearray_index_impl
# since:
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"bc")
print(bytearray(b"abc").index(Exporter()))
