# `bytes.removesuffix` accepts an object with `__buffer__` as its suffix.
# level: language
# needs: functions, classes, bytes, builtin memoryview
# exercises: bytes_removesuffix_impl
# since: 3.12
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"bc")
print(b"abc".removesuffix(Exporter()))
