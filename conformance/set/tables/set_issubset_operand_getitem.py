# `set.issubset` accepts an object with only `__getitem__` as its operand.
# level: language
# needs:
# exercises: set_issubset_impl
# since:
class Items:
    def __getitem__(self, index):
        return [1, 3][index]
print({1, 2}.issubset(Items()))
