# `range` accepts an object with `__index__` as its start.
# level: language
# needs:
# exercises: range_from_array
# since:
class Index:
    def __index__(self):
        return 2
print(range(Index(), 5))
