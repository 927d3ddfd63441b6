# An iterator ends when its list is emptied.
# level: language
# needs: builtin iter, builtin list, builtin next
# exercises: listiter_next
# since: 3.9
a = [1, 2, 3]
it = iter(a)
next(it)
a.clear()
print(list(it))
