# `list.insert` accepts an object with `__index__` as its index.
# level: language
# needs:
# exercises: list_insert_impl
# since:
class Index:
    def __index__(self):
        return 1
numbers = [3, 1, 2]
print(numbers.insert(Index(), 0))
print(numbers)
