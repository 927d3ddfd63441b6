# `bytes.split` accepts an object with `__index__` as its limit.
# level: language
# needs:
# exercises: bytes_split_impl
# since:
class Index:
    def __index__(self):
        return 1
print(b"a,b,c".split(b",", Index()))
