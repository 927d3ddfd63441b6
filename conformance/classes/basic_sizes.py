# Each slot adds a word to __basicsize__.
# level: detail
# needs: classes, inheritance, slots, builtin tuple
# exercises: type_new_descriptors
# since: 3.12
class A:
    __slots__ = ()
class B(A):
    __slots__ = ("x", "y")
class C(B):
    pass
print(A.__basicsize__, B.__basicsize__, C.__basicsize__, B().__sizeof__(), tuple.__itemsize__)
