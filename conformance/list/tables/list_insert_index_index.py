# `list.insert` accepts an object with `__index__` as its index.
# level: language
# needs: functions, classes
# exercises: list_insert_impl
# since: 3.9
class Index:
    def __index__(self):
        return 1
numbers = [3, 1, 2]
print(numbers.insert(Index(), 0))
print(numbers)
