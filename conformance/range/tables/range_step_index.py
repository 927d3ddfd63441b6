# `range` accepts an object with `__index__` as its step.
# level: language
# needs: functions, classes, builtin list, builtin range
# exercises: validate_step
# since: 3.9
class Index:
    def __index__(self):
        return 2
print(list(range(0, 5, Index())))
