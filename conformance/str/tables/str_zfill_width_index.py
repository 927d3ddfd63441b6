# `str.zfill` accepts an object with `__index__` as its width.
# level: language
# needs: functions, classes
# exercises: unicode_zfill_impl
# since: 3.9
class Index:
    def __index__(self):
        return 4
print("-1".zfill(Index()))
