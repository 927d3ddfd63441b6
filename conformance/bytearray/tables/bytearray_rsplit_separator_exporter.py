# `bytearray.rsplit` accepts an object with `__buffer__` as its separator.
# level: language
# needs:
# exercises: bytearray_rsplit_impl
# since:
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"--")
print(bytearray(b"a--b").rsplit(Exporter()))
