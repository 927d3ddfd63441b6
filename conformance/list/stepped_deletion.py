# Deleting a stepped slice keeps the items between and after.
# level: language
# needs: del, slices, builtin list, builtin range
# exercises: list_ass_subscript
# since: 3.9
a = list(range(10))
del a[1:7:3]
print(a)
