# Runs that interleave in blocks are merged by galloping.
# level: detail
# needs: functions, global, classes, inheritance, comprehensions, builtin int, builtin range, builtin sorted
# exercises: gallop_right
# since: 3.13
count = 0


class N(int):
    def __lt__(self, other):
        global count
        count += 1
        return int(self) < int(other)


for block in 1, 8, 50:
    count = 0
    sorted([N(n) for side in (0, 1) for n in range(600) if n // block % 2 == side])
    print(block, count)
