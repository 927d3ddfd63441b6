# `list.pop` raises TypeError for None as its index.
# level: language
# needs:
# exercises: list_pop_impl
# since:
numbers = [3, 1, 2]
try:
    print(numbers.pop(None))
except TypeError:
    print("TypeError")
