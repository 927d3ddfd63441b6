# `bytearray.removeprefix` accepts an object with `__buffer__` as its prefix.
# level: language
# needs:
# exercises: bytearray_removeprefix_impl
# since:
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"ab")
print(bytearray(b"abc").removeprefix(Exporter()))
