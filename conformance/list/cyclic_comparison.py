# Comparing two cyclic lists is a RecursionError.
# level: language
# needs: exceptions, builtin RecursionError
# exercises: list_richcompare
# since: 3.9
a = []
a.append(a)
b = []
b.append(b)
print(a == a)
try:
    a == b
except RecursionError:
    print("RecursionError")
