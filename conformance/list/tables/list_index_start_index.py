# `list.index` accepts an object with `__index__` as its start.
# level: language
# needs: functions, classes
# exercises: list_index_impl
# since: 3.9
class Index:
    def __index__(self):
        return 1
print([7, 7].index(7, Index()))
