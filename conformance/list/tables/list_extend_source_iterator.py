# `list.extend` accepts an iterator as its source.
# level: language
# needs: builtin iter
# exercises: list_extend_impl
# since: 3.9
numbers = [3, 1, 2]
print(numbers.extend(iter([4, 5])))
print(numbers)
