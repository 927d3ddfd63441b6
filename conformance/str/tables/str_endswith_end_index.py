# `str.endswith` accepts an object with `__index__` as its end.
# level: language
# needs:
# exercises: unicode_endswith_impl
# since:
class Index:
    def __index__(self):
        return 1
print("ab".endswith("a", 0, Index()))
