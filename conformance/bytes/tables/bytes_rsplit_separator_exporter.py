# `bytes.rsplit` accepts an object with `__buffer__` as its separator.
# level: language
# needs:
# exercises: bytes_rsplit_impl
# since:
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"--")
print(b"a---b".rsplit(Exporter()))
