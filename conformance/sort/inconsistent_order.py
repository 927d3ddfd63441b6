# An order that contradicts itself still gives one definite permutation.
# level: detail
# needs: functions, global, classes, inheritance, floats, builtin float, builtin hash, builtin int, builtin list, builtin map, builtin range, builtin sorted, builtin tuple
# exercises: list_sort_impl
# since: 3.13
state = 7
class K(int):
    def __lt__(self, other):
        global state
        state = (state * 1103515245 + 12345) % 2**31
        return (state >> 12) % 16 < bias
for bias in (1, 8, 15):
    result = sorted(map(K, range(400)))
    print(hash(tuple(result)), sorted(map(int, result)) == list(range(400)))
nan = float("nan")
print(sorted([3.0, nan, 1.0, 2.0, nan, 0.0]))
