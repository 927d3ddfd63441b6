# An iterator goes by position, so an insertion before it repeats an item.
# level: language
# needs: builtin iter, builtin list, builtin next
# exercises: listiter_next
# since: 3.9
a = [1, 2]
it = iter(a)
next(it)
a.insert(0, 0)
print(list(it))
