# `bytes.startswith` accepts an object with `__buffer__` as its prefix.
# level: language
# needs: functions, classes, bytes, builtin memoryview
# exercises: bytes_startswith_impl
# since: 3.12
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"ab")
print(b"abc".startswith(Exporter()))
