# `range` accepts an object with `__index__` as its step.
# level: language
# needs:
# exercises: validate_step
# since:
class Index:
    def __index__(self):
        return 2
print(list(range(0, 5, Index())))
