# `str.zfill` accepts an object with `__index__` as its width.
# level: language
# needs:
# exercises: unicode_zfill_impl
# since:
class Index:
    def __index__(self):
        return 4
print("-1".zfill(Index()))
