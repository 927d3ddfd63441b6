# `str.join` accepts an object with only `__getitem__` as its source.
# level: language
# needs: functions, classes
# exercises: PyUnicode_Join
# since: 3.9
class Items:
    def __getitem__(self, index):
        return ["a", "b"][index]
print("-".join(Items()))
