# `dict_keys.isdisjoint` accepts an object with only `__getitem__` as its operand.
# level: language
# needs: functions, classes
# exercises: dictviews_isdisjoint
# since: 3.9
class Items:
    def __getitem__(self, index):
        return [2, 3][index]
print({1: 0}.keys().isdisjoint(Items()))
