# A list iterator's position can be read and set.
# level: detail
# needs: slices, builtin iter, builtin list
# exercises: listiter_setstate
# since: 3.9
it = iter([1, 2, 3])
it.__setstate__(1)
print(it.__reduce__()[1:], it.__length_hint__())
it.__setstate__(9)
print(it.__reduce__()[1:], list(it), it.__reduce__()[1:])
