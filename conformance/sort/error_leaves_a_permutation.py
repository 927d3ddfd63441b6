# A failed comparison leaves the items as far as the sort had got.
# level: detail
# needs: functions, keyword-arguments, global, classes, inheritance, exceptions, comprehensions, builtin KeyError, builtin hash, builtin int, builtin len, builtin range, builtin set, builtin tuple
# exercises: list_sort_impl
# since: 3.13
class K(int):
    def __lt__(self, other):
        global budget
        budget -= 1
        if budget < 0:
            raise KeyError
        return int(self) < int(other)
for limit in (0, 5, 300, 900, 1050, 1200):
    for reverse in (False, True):
        budget, l = limit, [K(n * 77 % 211) for n in range(211)]
        try:
            l.sort(reverse=reverse)
        except KeyError:
            print(limit, hash(tuple(l)), len(set(l)))
