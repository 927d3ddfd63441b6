# `list.pop` raises OverflowError for an int beyond a machine word as its index.
# level: detail
# needs: exceptions, big-ints, builtin OverflowError
# exercises: list_pop_impl
# since: 3.9
numbers = [3, 1, 2]
try:
    print(numbers.pop(10**30))
except OverflowError as error:
    print("OverflowError", error)
