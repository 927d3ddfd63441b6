# A search ends when a comparison empties the list.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, classes, exceptions, import _thread, builtin Exception, builtin list, builtin range, builtin type
# exercises: list_contains, list_index_impl, list_remove_impl, list_count_impl
# since: 3.9
from _limits import show

class Meddler:
    def __eq__(self, other):
        items.clear()
        return answer

for answer in False, True:
    for search in list.__contains__, list.index, list.remove, list.count:
        items = [Meddler(), Meddler()]
        show(search, items, 0)
