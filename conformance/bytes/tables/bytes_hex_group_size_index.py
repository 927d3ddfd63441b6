# `bytes.hex` accepts an object with `__index__` as its group size.
# level: language
# needs: functions, classes, bytes
# exercises: bytes_hex_impl
# since: 3.9
class Index:
    def __index__(self):
        return 2
print(b"abc".hex(":", Index()))
