# __slots__ does not take away a base's dict.
# level: language
# needs:
# exercises: type_new_slots
# since:
class A:
    pass
class B(A):
    __slots__ = ()
b = B()
b.any = 1
print(b.__dict__)
