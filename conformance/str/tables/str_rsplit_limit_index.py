# `str.rsplit` accepts an object with `__index__` as its limit.
# level: language
# needs:
# exercises: unicode_rsplit_impl
# since:
class Index:
    def __index__(self):
        return 1
print("a,b,c".rsplit(",", Index()))
