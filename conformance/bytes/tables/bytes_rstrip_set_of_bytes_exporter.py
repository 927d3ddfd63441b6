# `bytes.rstrip` accepts an object with `__buffer__` as its set of bytes.
# level: language
# needs: functions, classes, bytes, builtin memoryview
# exercises: bytes_rstrip_impl
# since: 3.12
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"bc")
print(b"abcb".rstrip(Exporter()))
