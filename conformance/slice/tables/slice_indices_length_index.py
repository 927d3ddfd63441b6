# `slice.indices` accepts an object with `__index__` as its length.
# level: language
# needs: functions, classes, builtin slice
# exercises: slice_indices
# since: 3.9
class Index:
    def __index__(self):
        return 4
print(slice(-1).indices(Index()))
