# `list.insert` raises TypeError for a whole float as its index.
# level: language
# needs:
# exercises: list_insert_impl
# since:
numbers = [3, 1, 2]
try:
    print(numbers.insert(1.0, 0))
except TypeError:
    print("TypeError")
