# reversed ends when its position is beyond the list.
# level: language
# needs: builtin list, builtin reversed
# exercises: listreviter_next
# since: 3.9
a = [1, 2, 3]
it = reversed(a)
a.pop()
print(list(it))
