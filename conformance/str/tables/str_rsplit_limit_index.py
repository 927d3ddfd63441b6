# `str.rsplit` accepts an object with `__index__` as its limit.
# level: language
# needs: functions, classes
# exercises: unicode_rsplit_impl
# since: 3.9
class Index:
    def __index__(self):
        return 1
print("a,b,c".rsplit(",", Index()))
