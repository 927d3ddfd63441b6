# `list.pop` raises TypeError for None as its index.
# level: language
# needs: exceptions, builtin TypeError
# exercises: list_pop_impl
# since: 3.9
numbers = [3, 1, 2]
try:
    print(numbers.pop(None))
except TypeError:
    print("TypeError")
