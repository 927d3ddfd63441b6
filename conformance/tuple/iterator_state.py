# An iterator's saved index is clamped, and ignored once it has ended.
# level: detail
# needs: lambda, keyword-arguments, slices, builtin iter, builtin list, builtin reversed
# exercises: tupleiter_setstate
# since: 3.14
for make in (lambda: iter((1, 2, 3)), lambda: iter([1, 2, 3]), lambda: reversed([1, 2, 3]), lambda: reversed((1, 2, 3))):
    for index in (-5, 1, 9):
        it = make()
        it.__setstate__(index)
        print(it.__length_hint__(), it.__reduce__()[1:], list(it), end=" ")
        it.__setstate__(0)
        print(it.__reduce__()[1:], list(it))
