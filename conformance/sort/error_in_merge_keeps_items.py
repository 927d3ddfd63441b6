# After an error in a merge the list still has every item.
# level: detail
# needs: functions, classes, inheritance, exceptions, sets, builtin KeyError, builtin int, builtin list, builtin map, builtin range, builtin sorted
# exercises: merge_lo
# since: 3.9
class N(int):
    def __lt__(self, other):
        if {int(self), int(other)} == {150, 151}:
            raise KeyError
        return int(self) < int(other)


for first in 200, 400:
    a = list(map(N, list(range(0, first, 2)) + list(range(1, 300, 2))))
    before = sorted(map(int, a))
    try:
        a.sort()
    except KeyError:
        print("KeyError")
    print(sorted(map(int, a)) == before)
