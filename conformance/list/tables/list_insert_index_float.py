# `list.insert` raises TypeError for a whole float as its index.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: list_insert_impl
# since: 3.9
numbers = [3, 1, 2]
try:
    print(numbers.insert(1.0, 0))
except TypeError:
    print("TypeError")
