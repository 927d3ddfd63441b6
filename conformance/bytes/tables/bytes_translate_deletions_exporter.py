# `bytes.translate` accepts an object with `__buffer__` as its deletions.
# level: language
# needs:
# exercises: bytes_translate_impl
# since:
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"ca")
print(b"abc".translate(None, Exporter()))
