# With nothing to add, sum returns its start with the same type.
# level: detail
# needs: functions, classes, inheritance, floats, big-ints, builtin int, builtin sum
# exercises: builtin_sum_impl
# since: 3.9
class I(int):
    def __radd__(self, o):
        return "radd"
print(sum([], True), sum([], 10 ** 30), sum([I(1)]), sum([1.0, I(1)]), sum([1], True))
