# An iterator that has ended ignores later changes.
# level: language
# needs: sets, builtin iter, builtin list, builtin next
# exercises: setiter_iternext
# since: 3.9
s = {1}
it = iter(s)
list(it)
s.add(2)
print(next(it, "ended"))
