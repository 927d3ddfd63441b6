# `list.insert` raises TypeError for None as its index.
# level: language
# needs:
# exercises: list_insert_impl
# since:
numbers = [3, 1, 2]
try:
    print(numbers.insert(None, 0))
except TypeError:
    print("TypeError")
