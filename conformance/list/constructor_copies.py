# list() of a list is a shallow copy.
# level: language
# needs:
# exercises: list_vectorcall
# since:
a = [[]]
b = list(a)
print(b is a, b[0] is a[0])
