# `frozenset.isdisjoint` accepts an object with only `__getitem__` as its operand.
# level: language
# needs: functions, classes, builtin frozenset
# exercises: set_isdisjoint_impl
# since: 3.9
class Items:
    def __getitem__(self, index):
        return [2, 3][index]
print(frozenset([1]).isdisjoint(Items()))
