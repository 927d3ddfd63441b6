# `bytearray.endswith` accepts an object with `__buffer__` as its suffix.
# level: language
# needs:
# exercises: bytearray_endswith_impl
# since:
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"bc")
print(bytearray(b"abc").endswith(Exporter()))
