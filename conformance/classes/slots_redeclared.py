# A redeclared slot hides the base's, which keeps its own value.
# level: language
# needs: classes, inheritance, descriptors, slots
# exercises: type_new_descriptors
# since: 3.9
class A:
    __slots__ = ("x",)
class B(A):
    __slots__ = ("x",)
b = B()
b.x = 1
A.x.__set__(b, 2)
print(b.x, A.x.__get__(b))
