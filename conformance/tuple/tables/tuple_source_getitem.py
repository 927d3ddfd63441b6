# `tuple` accepts an object with only `__getitem__` as its source.
# level: language
# needs: functions, classes, builtin tuple
# exercises: tuple_new_impl
# since: 3.9
class Items:
    def __getitem__(self, index):
        return [4, 5][index]
print(tuple(Items()))
