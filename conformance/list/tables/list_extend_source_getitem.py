# `list.extend` accepts an object with only `__getitem__` as its source.
# level: language
# needs: functions, classes
# exercises: list_extend_impl
# since: 3.9
class Items:
    def __getitem__(self, index):
        return [4, 5][index]
numbers = [3, 1, 2]
print(numbers.extend(Items()))
print(numbers)
