# `list.pop` raises TypeError for a whole float as its index.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: list_pop_impl
# since: 3.9
numbers = [3, 1, 2]
try:
    print(numbers.pop(1.0))
except TypeError:
    print("TypeError")
