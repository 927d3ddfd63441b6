# `str.center` accepts an object with `__index__` as its width.
# level: language
# needs: functions, classes
# exercises: unicode_center_impl
# since: 3.9
class Index:
    def __index__(self):
        return 5
print("ab".center(Index(), "*"))
