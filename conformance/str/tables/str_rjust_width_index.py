# `str.rjust` accepts an object with `__index__` as its width.
# level: language
# needs:
# exercises: unicode_rjust_impl
# since:
class Index:
    def __index__(self):
        return 3
print("ab".rjust(Index(), "*"))
