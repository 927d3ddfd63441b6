# `bytes.maketrans` accepts an object with `__buffer__` as its targets.
# level: language
# needs:
# exercises: bytes_maketrans_impl
# since:
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"xy")
print(bytes.maketrans(b"ab", Exporter())[96:100])
