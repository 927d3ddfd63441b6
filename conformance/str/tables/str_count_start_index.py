# `str.count` accepts an object with `__index__` as its start.
# level: language
# needs: functions, classes
# exercises: unicode_count_impl
# since: 3.9
class Index:
    def __index__(self):
        return 1
print("aaa".count("a", Index()))
