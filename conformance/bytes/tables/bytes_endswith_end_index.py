# `bytes.endswith` accepts an object with `__index__` as its end.
# level: language
# needs:
# exercises: bytes_endswith_impl
# since:
class Index:
    def __index__(self):
        return 1
print(b"ab".endswith(b"a", 0, Index()))
