# The repr of a subclass has its name.
# level: language
# needs:
# exercises: set_repr_lock_held
# since:
class MySet(set):
    pass


class MyFrozenset(frozenset):
    pass


print(MySet(), MySet([1]), MyFrozenset(["a"]))
