# list() of a list is a shallow copy.
# level: language
# needs: builtin list
# exercises: list_vectorcall
# since: 3.9
a = [[]]
b = list(a)
print(b is a, b[0] is a[0])
