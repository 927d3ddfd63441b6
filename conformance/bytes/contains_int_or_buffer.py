# in takes one byte's value or a run of bytes.
# level: detail
# needs: functions, classes, bytes, builtin bytearray
# exercises: _Py_bytes_contains
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


b = b"abc"
print(98 in b, 0 in b, b"bc" in b, b"" in b, bytearray(b"ac") in b, Index(99) in b)
