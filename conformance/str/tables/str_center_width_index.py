# `str.center` accepts an object with `__index__` as its width.
# level: language
# needs:
# exercises: unicode_center_impl
# since:
class Index:
    def __index__(self):
        return 5
print("ab".center(Index(), "*"))
