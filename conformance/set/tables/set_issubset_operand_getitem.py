# `set.issubset` accepts an object with only `__getitem__` as its operand.
# level: language
# needs: functions, classes, sets
# exercises: set_issubset_impl
# since: 3.9
class Items:
    def __getitem__(self, index):
        return [1, 3][index]
print({1, 2}.issubset(Items()))
