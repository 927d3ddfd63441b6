# The repr of a subclass has its name.
# level: language
# needs: classes, inheritance, builtin frozenset, builtin set
# exercises: set_repr_lock_held
# since: 3.9
class MySet(set):
    pass


class MyFrozenset(frozenset):
    pass


print(MySet(), MySet([1]), MyFrozenset(["a"]))
