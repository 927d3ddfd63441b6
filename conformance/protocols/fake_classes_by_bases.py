# Any object with a tuple __bases__ counts as a class in isinstance and issubclass.
# level: detail
# needs: functions, variadic-parameters, classes, builtin int, builtin isinstance, builtin issubclass, builtin object
# exercises: abstract_issubclass
# since: 3.9
class Fake:
    def __init__(self, *bases):
        self.__bases__ = bases
root = Fake()
leaf = Fake(Fake(), Fake(root))
class C:
    __class__ = leaf
print(issubclass(leaf, root), issubclass(root, leaf), isinstance(C(), root), isinstance(1, root), issubclass(Fake(int), object))
