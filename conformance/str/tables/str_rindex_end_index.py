# `str.rindex` accepts an object with `__index__` as its end.
# level: language
# needs:
# exercises: unicode_rindex_impl
# since:
class Index:
    def __index__(self):
        return 2
print("aaa".rindex("a", 0, Index()))
