# Each slot adds a word to __basicsize__.
# level: detail
# needs:
# exercises: type_new_descriptors
# since:
class A:
    __slots__ = ()
class B(A):
    __slots__ = ("x", "y")
class C(B):
    pass
print(A.__basicsize__, B.__basicsize__, C.__basicsize__, B().__sizeof__(), tuple.__itemsize__)
