# Floats are summed with compensation only until an item of another type turns up.
# level: detail
# needs: functions, classes, exceptions, floats, complex, big-ints, bytes, builtin TypeError, builtin bytearray, builtin sum
# exercises: builtin_sum_impl
# since: 3.14
class Zero:
    def __radd__(self, other):
        return other


print(sum([0.1] * 10), sum([Zero()] + [0.1] * 10), sum([0.1, Zero()] + [0.1] * 9))
print(sum([1e100, 1, -1e100]), sum([2**63, 1e100, 1, -1e100]), sum([1e100j, 1j, -1e100j]))
print(sum([-0.0], -0.0), sum([1e308, 1e308, -1e308]), sum([True, True]), sum([], False))
for start in ["", b"", bytearray()]:
    try:
        sum([], start)
    except TypeError as refusal:
        print(refusal)
