# `frozenset` accepts an object with only `__getitem__` as its source.
# level: language
# needs: functions, classes, builtin frozenset
# exercises: make_new_frozenset
# since: 3.9
class Items:
    def __getitem__(self, index):
        return [4, 4][index]
print(frozenset(Items()))
