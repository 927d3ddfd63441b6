# An iterator that has ended ignores later changes.
# level: language
# needs:
# exercises: dictiter_iternextkey
# since:
d = {1: 0}
it = iter(d)
list(it)
d[2] = 0
print(next(it, "ended"))
