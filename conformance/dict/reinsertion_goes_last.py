# A key that is deleted and set again goes to the end.
# level: language
# needs: del, builtin list
# exercises: delitem_common
# since: 3.9
d = {1: 0, 2: 0, 3: 0}
del d[1]
d[1] = 0
print(list(d))
