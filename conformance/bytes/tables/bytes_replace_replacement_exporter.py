# `bytes.replace` accepts an object with `__buffer__` as its replacement.
# level: language
# needs:
# exercises: bytes_replace_impl
# since:
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"--")
print(b"abc".replace(b"b", Exporter()))
