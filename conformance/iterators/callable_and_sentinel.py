# The sentinel is the left operand, and StopIteration ends the iterator for good.
# level: detail
# needs: functions, lambda, classes, builtin iter, builtin list, builtin next
# exercises: calliter_iternext
# since: 3.9
class Sentinel:
    def __eq__(self, other):
        print("compared with", other)
        return other == 2
print(list(iter([3, 2, 1].pop, Sentinel())))
source = iter([1])
it = iter(lambda: next(source), None)
print(list(it), it.__reduce__()[1])
source = iter([2])
print(list(it))
