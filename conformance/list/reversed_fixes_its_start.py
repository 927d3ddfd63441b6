# reversed ignores appended items, and sees replaced ones.
# level: language
# needs:
# exercises: listreviter_next
# since:
a = [1, 2]
it = reversed(a)
a.append(3)
a[0] = 9
print(list(it))
