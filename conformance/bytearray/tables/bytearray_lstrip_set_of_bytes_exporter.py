# `bytearray.lstrip` accepts an object with `__buffer__` as its set of bytes.
# level: language
# needs:
# exercises: bytearray_lstrip_impl
# since:
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"ab")
print(bytearray(b"babc").lstrip(Exporter()))
