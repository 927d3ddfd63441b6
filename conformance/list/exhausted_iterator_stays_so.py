# An iterator that has ended ignores later items.
# level: language
# needs:
# exercises: listiter_next
# since:
a = [1]
it = iter(a)
list(it)
a.append(2)
print(next(it, "ended"))
