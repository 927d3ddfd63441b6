# A slice is fitted to the list as the assigned iterable has left it.
# level: detail
# needs: functions, variadic-parameters, del, yield-from, slices, builtin list, builtin range
# exercises: list_ass_subscript
# since: 3.10
l = list(range(8))
def shrinking(*items):
    del l[4:]
    yield from items
l[-2:] = shrinking("a", "b", "c", "d")
print(l)
l[::2] = shrinking("x", "y")
print(l)
