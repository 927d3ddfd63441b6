# `bytes.startswith` accepts an object with `__buffer__` as its prefix.
# level: language
# needs:
# exercises: bytes_startswith_impl
# since:
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"ab")
print(b"abc".startswith(Exporter()))
