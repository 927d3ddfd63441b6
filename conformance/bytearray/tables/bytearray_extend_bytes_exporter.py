# `bytearray.extend` accepts an object with `__buffer__` as its bytes.
# level: language
# needs:
# exercises: bytearray_extend_impl
# since:
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"de")
data = bytearray(b"abc")
print(data.extend(Exporter()))
print(data)
