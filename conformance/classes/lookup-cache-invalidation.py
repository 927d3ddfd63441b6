# A change in a base is seen through every cache.
# level: language
# needs: lambda, classes, inheritance, builtin property, builtin range
# exercises: PyType_Modified
# since: 3.9
class A: x = 0
class B(A): pass
b, seen = B(), []
for i in range(200):
    if i % 50 == 0: A.x = i
    if i == 175: b.x = 'own'
    if i == 190: B.x = property(lambda self: 'property')
    if b.x not in seen: seen.append(b.x)
print(seen)
