# `list.insert` raises OverflowError for an int beyond a machine word as its index.
# level: detail
# needs: exceptions, big-ints, builtin OverflowError
# exercises: list_insert_impl
# since: 3.9
numbers = [3, 1, 2]
try:
    print(numbers.insert(10**30, 0))
except OverflowError as error:
    print("OverflowError", error)
