# A tuple does not follow the list that it was made from.
# level: language
# needs: builtin tuple
# exercises: PyList_AsTuple
# since: 3.9
a = [1]
t = tuple(a)
a.append(2)
print(t)
