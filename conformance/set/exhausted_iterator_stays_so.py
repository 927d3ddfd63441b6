# An iterator that has ended ignores later changes.
# level: language
# needs:
# exercises: setiter_iternext
# since:
s = {1}
it = iter(s)
list(it)
s.add(2)
print(next(it, "ended"))
