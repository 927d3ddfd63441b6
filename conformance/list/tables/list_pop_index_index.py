# `list.pop` accepts an object with `__index__` as its index.
# level: language
# needs: functions, classes
# exercises: list_pop_impl
# since: 3.9
class Index:
    def __index__(self):
        return 1
numbers = [3, 1, 2]
print(numbers.pop(Index()))
print(numbers)
