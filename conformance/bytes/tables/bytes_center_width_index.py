# `bytes.center` accepts an object with `__index__` as its width.
# level: language
# needs:
# exercises: stringlib_center_impl
# since:
class Index:
    def __index__(self):
        return 4
print(b"a".center(Index(), b"*"))
