# `str.rindex` accepts an object with `__index__` as its end.
# level: language
# needs: functions, classes
# exercises: unicode_rindex_impl
# since: 3.9
class Index:
    def __index__(self):
        return 2
print("aaa".rindex("a", 0, Index()))
