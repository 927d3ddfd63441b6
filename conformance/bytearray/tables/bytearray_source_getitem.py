# `bytearray` accepts an object with only `__getitem__` as its source.
# level: language
# needs: functions, classes, builtin bytearray
# exercises: bytearray___init___impl
# since: 3.9
class Items:
    def __getitem__(self, index):
        return [97, 98][index]
print(bytearray(Items()))
