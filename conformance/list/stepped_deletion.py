# Deleting a stepped slice keeps the items between and after.
# level: language
# needs:
# exercises: list_ass_subscript
# since:
a = list(range(10))
del a[1:7:3]
print(a)
