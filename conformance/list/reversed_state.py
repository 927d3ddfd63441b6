# A reversed iterator's position is clipped to the list.
# level: detail
# needs: slices, builtin list, builtin next, builtin reversed
# exercises: listreviter_setstate
# since: 3.9
it = reversed([1, 2, 3])
next(it)
print(it.__reduce__()[1:], it.__length_hint__())
it.__setstate__(9)
print(next(it))
it.__setstate__(-5)
print(it.__length_hint__(), list(it))
