# A list that a comparison changes during its sort ends up sorted, with ValueError.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, classes, inheritance, exceptions, comprehensions, import _thread, builtin Exception, builtin int, builtin range, builtin type
# exercises: list_sort_impl
# since: 3.9
from _limits import show

class Meddler(int):
    def __lt__(self, other):
        items.extend(range(100))
        return int(self) < int(other)

items = [Meddler(n * 7 % 10) for n in range(10)]
show(items.sort)
print(items)
