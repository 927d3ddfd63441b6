# An iterator reduces to a list of what is left, without advancing.
# level: detail
# needs: sets, builtin iter, builtin next
# exercises: setiter_reduce
# since: 3.9
it = iter({1, 2, 3})
next(it)
print(it.__reduce__()[1], it.__length_hint__(), next(it))
