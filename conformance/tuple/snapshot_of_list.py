# A tuple does not follow the list that it was made from.
# level: language
# needs:
# exercises: PyList_AsTuple
# since:
a = [1]
t = tuple(a)
a.append(2)
print(t)
