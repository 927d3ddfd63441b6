# `bytes.maketrans` accepts an object with `__buffer__` as its targets.
# level: language
# needs: functions, classes, bytes, slices, builtin bytes, builtin memoryview
# exercises: bytes_maketrans_impl
# since: 3.12
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"xy")
print(bytes.maketrans(b"ab", Exporter())[96:100])
