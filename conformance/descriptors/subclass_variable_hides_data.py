# A plain variable in a subclass hides a base's data descriptor.
# level: language
# needs: classes, inheritance, builtin property
# exercises: _PyType_LookupRef
# since: 3.9
class A:
    p = property()
class B(A):
    p = 0
b = B()
b.p = 1
print(b.p)
