# `tuple.index` accepts an object with `__index__` as its stop.
# level: language
# needs: functions, classes
# exercises: tuple_index_impl
# since: 3.9
class Index:
    def __index__(self):
        return 2
print((6, 7).index(7, 0, Index()))
