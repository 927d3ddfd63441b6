# `set.symmetric_difference_update` accepts an object with only `__getitem__` as its operand.
# level: language
# needs:
# exercises: set_symmetric_difference_update_impl
# since:
class Items:
    def __getitem__(self, index):
        return [3, 4][index]
members = {1, 2, 3}
print(members.symmetric_difference_update(Items()))
print(sorted(members))
