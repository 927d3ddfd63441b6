# A dict is inherited from a base that does not give the layout.
# level: language
# needs: classes, inheritance, multiple-inheritance, slots
# exercises: type_new_slots_bases
# since: 3.9
class S:
    __slots__ = ("x",)
class D:
    pass
class C(S, D):
    __slots__ = ()
c = C()
c.x = c.y = 1
print(c.__dict__)
