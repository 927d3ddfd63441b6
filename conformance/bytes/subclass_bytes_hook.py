# bytes() of a subclass calls its __bytes__, and + reads its buffer.
# level: language
# needs: functions, classes, inheritance, bytes, builtin bytes
# exercises: bytes_new_impl
# since: 3.9
class B(bytes):
    def __bytes__(self):
        return b"hook"


print(bytes(B(b"a")), b"" + B(b"a"))
