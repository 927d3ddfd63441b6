# An iterator that has ended ignores later changes.
# level: language
# needs: builtin iter, builtin list, builtin next
# exercises: dictiter_iternextkey
# since: 3.9
d = {1: 0}
it = iter(d)
list(it)
d[2] = 0
print(next(it, "ended"))
