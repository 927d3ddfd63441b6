# `bytes.rindex` accepts an object with `__buffer__` as its pattern.
# level: language
# needs:
# exercises: bytes_rindex_impl
# since:
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"ab")
print(b"abab".rindex(Exporter()))
