# Merging and galloping make the same comparisons in the same order.
# level: detail
# needs: functions, keyword-arguments, global, classes, generators, comprehensions, generator-expressions, builtin enumerate, builtin len, builtin next, builtin range, builtin sorted
# exercises: merge_at, gallop_left
# since: 3.13
def numbers(seed):
    while True:
        seed = (seed * 1103515245 + 12345) % 2**31
        yield seed >> 8
class K:
    def __init__(self, n, i): self.n, self.i = n, i
    def __lt__(self, other):
        global count, digest
        count, digest = count + 1, (digest * 31 + self.i * 4099 + other.i) % 1000003
        return self.n < other.n
r = numbers(1)
def runs(count, longest, spread):
    return [x for _ in range(count) for base in [next(r) % 1000]
            for x in sorted(base + next(r) % spread for _ in range(next(r) % longest))]
for data in ([next(r) for _ in range(700)], [next(r) % 4 for _ in range(500)], runs(9, 200, 300), runs(14, 120, 40), runs(3, 500, 2000)):
    for reverse in (False, True):
        count = digest = 0
        result = sorted((K(n, i) for i, n in enumerate(data)), reverse=reverse)
        print(len(data), count, digest, [k.n for k in result] == sorted(data, reverse=reverse))
