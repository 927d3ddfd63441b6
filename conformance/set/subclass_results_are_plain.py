# Operations on a subclass give the base type.
# level: detail
# needs: classes, inheritance, builtin frozenset, builtin set
# exercises: make_new_set_basetype
# since: 3.9
class MySet(set):
    pass


class MyFrozenset(frozenset):
    pass


s = MySet([1])
f = MyFrozenset([1])
print(s | s, s.copy(), f & f, f.copy())
