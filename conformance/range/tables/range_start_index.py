# `range` accepts an object with `__index__` as its start.
# level: language
# needs: functions, classes, builtin range
# exercises: range_from_array
# since: 3.9
class Index:
    def __index__(self):
        return 2
print(range(Index(), 5))
