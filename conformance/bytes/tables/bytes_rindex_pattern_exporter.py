# `bytes.rindex` accepts an object with `__buffer__` as its pattern.
# level: language
# needs: functions, classes, bytes, builtin memoryview
# exercises: bytes_rindex_impl
# since: 3.12
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"ab")
print(b"abab".rindex(Exporter()))
