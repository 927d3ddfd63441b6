# `bytes.removesuffix` accepts an object with `__buffer__` as its suffix.
# level: language
# needs:
# exercises: bytes_removesuffix_impl
# since:
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"bc")
print(b"abc".removesuffix(Exporter()))
