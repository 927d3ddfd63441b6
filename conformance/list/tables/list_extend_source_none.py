# `list.extend` raises TypeError for None as its source.
# level: language
# needs: exceptions, builtin TypeError
# exercises: list_extend_impl
# since: 3.9
numbers = [3, 1, 2]
try:
    print(numbers.extend(None))
except TypeError:
    print("TypeError")
