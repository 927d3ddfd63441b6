# `bytes.split` accepts an object with `__buffer__` as its separator.
# level: language
# needs: functions, classes, bytes, builtin memoryview
# exercises: bytes_split_impl
# since: 3.12
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"--")
print(b"a--b".split(Exporter()))
