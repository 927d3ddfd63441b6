# `bytearray.translate` accepts an object with `__buffer__` as its deletions.
# level: language
# needs: functions, classes, bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_translate_impl
# since: 3.12
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"ca")
print(bytearray(b"abc").translate(None, Exporter()))
