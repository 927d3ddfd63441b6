# `bytes.replace` accepts an object with `__buffer__` as its replacement.
# level: language
# needs: functions, classes, bytes, builtin memoryview
# exercises: bytes_replace_impl
# since: 3.12
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"--")
print(b"abc".replace(b"b", Exporter()))
