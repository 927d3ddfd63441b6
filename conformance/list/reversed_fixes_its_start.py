# reversed ignores appended items, and sees replaced ones.
# level: language
# needs: builtin list, builtin reversed
# exercises: listreviter_next
# since: 3.9
a = [1, 2]
it = reversed(a)
a.append(3)
a[0] = 9
print(list(it))
