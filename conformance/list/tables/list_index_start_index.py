# `list.index` accepts an object with `__index__` as its start.
# level: language
# needs:
# exercises: list_index_impl
# since:
class Index:
    def __index__(self):
        return 1
print([7, 7].index(7, Index()))
