# reversed ends when its position is beyond the list.
# level: language
# needs:
# exercises: listreviter_next
# since:
a = [1, 2, 3]
it = reversed(a)
a.pop()
print(list(it))
