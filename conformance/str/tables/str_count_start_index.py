# `str.count` accepts an object with `__index__` as its start.
# level: language
# needs:
# exercises: unicode_count_impl
# since:
class Index:
    def __index__(self):
        return 1
print("aaa".count("a", Index()))
