# __slots__ does not take away a base's dict.
# level: language
# needs: classes, inheritance, slots
# exercises: type_new_slots
# since: 3.9
class A:
    pass
class B(A):
    __slots__ = ()
b = B()
b.any = 1
print(b.__dict__)
