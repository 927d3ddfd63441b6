# Operations on a subclass give the base type.
# level: detail
# needs:
# exercises: make_new_set_basetype
# since:
class MySet(set):
    pass


class MyFrozenset(frozenset):
    pass


s = MySet([1])
f = MyFrozenset([1])
print(s | s, s.copy(), f & f, f.copy())
