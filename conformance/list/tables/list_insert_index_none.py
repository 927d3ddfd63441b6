# `list.insert` raises TypeError for None as its index.
# level: language
# needs: exceptions, builtin TypeError
# exercises: list_insert_impl
# since: 3.9
numbers = [3, 1, 2]
try:
    print(numbers.insert(None, 0))
except TypeError:
    print("TypeError")
