# `set.update` accepts an object with only `__getitem__` as its operand.
# level: language
# needs: functions, classes, sets, builtin sorted
# exercises: set_update_impl
# since: 3.9
class Items:
    def __getitem__(self, index):
        return [3, 4][index]
members = {1, 2, 3}
print(members.update(Items()))
print(sorted(members))
