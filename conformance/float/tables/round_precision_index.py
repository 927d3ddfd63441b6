# `round` accepts an object with `__index__` as its precision.
# level: language
# needs:
# exercises: float___round___impl
# since:
class Index:
    def __index__(self):
        return 1
print(round(1.25, Index()))
