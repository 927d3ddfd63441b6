# `dict.update` accepts an object with only `__getitem__` as its source.
# level: language
# needs: functions, classes
# exercises: dict_update
# since: 3.9
class Items:
    def __getitem__(self, index):
        return [(2, "b"), (1, "c")][index]
table = {1: "a"}
print(table.update(Items()))
print(table)
