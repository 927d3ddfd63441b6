# `list.pop` raises TypeError for a whole float as its index.
# level: language
# needs:
# exercises: list_pop_impl
# since:
numbers = [3, 1, 2]
try:
    print(numbers.pop(1.0))
except TypeError:
    print("TypeError")
