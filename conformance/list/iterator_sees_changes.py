# A list iterator reads the list afresh, until it has once run out.
# level: detail
# needs: builtin iter, builtin list, builtin reversed
# exercises: listiter_next
# since: 3.9
l = [1]
it, back = iter(l), reversed(l)
l.append(2)
print(list(it), list(back))
l.append(3)
print(list(it))
back = reversed(l)
l.pop()
print(back.__length_hint__(), list(back))
