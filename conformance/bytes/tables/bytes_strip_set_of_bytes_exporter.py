# `bytes.strip` accepts an object with `__buffer__` as its set of bytes.
# level: language
# needs:
# exercises: bytes_strip_impl
# since:
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"bc")
print(b"cbabc".strip(Exporter()))
