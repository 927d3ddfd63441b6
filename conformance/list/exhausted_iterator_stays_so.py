# An iterator that has ended ignores later items.
# level: language
# needs: builtin iter, builtin list, builtin next
# exercises: listiter_next
# since: 3.9
a = [1]
it = iter(a)
list(it)
a.append(2)
print(next(it, "ended"))
