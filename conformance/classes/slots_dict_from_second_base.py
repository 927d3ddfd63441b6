# A dict is inherited from a base that does not give the layout.
# level: language
# needs:
# exercises: type_new_slots_bases
# since:
class S:
    __slots__ = ("x",)
class D:
    pass
class C(S, D):
    __slots__ = ()
c = C()
c.x = c.y = 1
print(c.__dict__)
