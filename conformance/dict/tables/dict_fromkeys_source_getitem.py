# `dict.fromkeys` accepts an object with only `__getitem__` as its source.
# level: language
# needs: functions, classes, builtin dict
# exercises: _PyDict_FromKeys
# since: 3.9
class Items:
    def __getitem__(self, index):
        return [2, 1][index]
print(dict.fromkeys(Items()))
