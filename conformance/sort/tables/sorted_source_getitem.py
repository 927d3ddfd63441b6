# `sorted` accepts an object with only `__getitem__` as its source.
# level: language
# needs: functions, classes, builtin sorted
# exercises: builtin_sorted
# since: 3.9
class Items:
    def __getitem__(self, index):
        return [5, 4][index]
print(sorted(Items()))
