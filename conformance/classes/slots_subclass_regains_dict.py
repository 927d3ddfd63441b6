# A subclass without __slots__ has a dict, and the slots stay out of it.
# level: language
# needs: classes, inheritance, slots
# exercises: type_new_slots
# since: 3.9
class A:
    __slots__ = ("x",)
class B(A):
    pass
b = B()
b.x, b.y = 1, 2
print(b.__dict__, b.x)
