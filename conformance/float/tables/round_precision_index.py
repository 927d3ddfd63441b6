# `round` accepts an object with `__index__` as its precision.
# level: language
# needs: functions, classes, floats, builtin round
# exercises: float___round___impl
# since: 3.9
class Index:
    def __index__(self):
        return 1
print(round(1.25, Index()))
