# `list.extend` raises TypeError for None as its source.
# level: language
# needs:
# exercises: list_extend_impl
# since:
numbers = [3, 1, 2]
try:
    print(numbers.extend(None))
except TypeError:
    print("TypeError")
