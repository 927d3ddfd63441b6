# A class cannot become its own ancestor.
# level: language
# needs:
# exercises: type_set_bases
# since:
class A:
    pass
class B(A):
    pass
class C(B):
    pass
try:
    B.__bases__ = (C,)
except TypeError:
    print("TypeError")
print(B.__bases__ == (A,))
