# `set.issuperset` accepts an object with only `__getitem__` as its operand.
# level: language
# needs: functions, classes, sets
# exercises: set_issuperset_impl
# since: 3.9
class Items:
    def __getitem__(self, index):
        return [2, 2][index]
print({1, 2}.issuperset(Items()))
