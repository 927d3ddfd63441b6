# `bytearray.endswith` accepts an object with `__buffer__` as its suffix.
# level: language
# needs: functions, classes, bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_endswith_impl
# since: 3.12
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"bc")
print(bytearray(b"abc").endswith(Exporter()))
