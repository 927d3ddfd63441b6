# An iterator ends when its list is emptied.
# level: language
# needs:
# exercises: listiter_next
# since:
a = [1, 2, 3]
it = iter(a)
next(it)
a.clear()
print(list(it))
