# `bytes.ljust` accepts an object with `__index__` as its width.
# level: language
# needs:
# exercises: stringlib_ljust_impl
# since:
class Index:
    def __index__(self):
        return 3
print(b"ab".ljust(Index(), b"*"))
