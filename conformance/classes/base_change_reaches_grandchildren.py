# A change to a base is seen through classes derived from it.
# level: language
# needs: classes, inheritance
# exercises: type_modified_unlocked
# since: 3.9
class A:
    x = 1
class B(A):
    pass
class C(B):
    pass
c = C()
print(c.x)
A.x = 2
print(c.x)
B.x = 3
print(c.x)
