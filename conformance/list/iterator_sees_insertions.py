# An iterator goes by position, so an insertion before it repeats an item.
# level: language
# needs:
# exercises: listiter_next
# since:
a = [1, 2]
it = iter(a)
next(it)
a.insert(0, 0)
print(list(it))
