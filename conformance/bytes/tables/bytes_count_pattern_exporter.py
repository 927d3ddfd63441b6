# `bytes.count` accepts an object with `__buffer__` as its pattern.
# level: language
# needs:
# exercises: bytes_count_impl
# since:
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"ab")
print(b"abab".count(Exporter()))
