# `bytearray.find` accepts an object with `__buffer__` as its pattern.
# level: language
# needs:
# exercises: bytearray_find_impl
# since:
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"bc")
print(bytearray(b"abc").find(Exporter()))
