# Comparing two cyclic lists is a RecursionError.
# level: language
# needs:
# exercises: list_richcompare
# since:
a = []
a.append(a)
b = []
b.append(b)
print(a == a)
try:
    a == b
except RecursionError:
    print("RecursionError")
