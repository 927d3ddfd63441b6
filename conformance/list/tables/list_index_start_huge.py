# `list.index` raises ValueError for an int beyond a machine word as its start.
# level: detail
# needs: exceptions, big-ints, builtin ValueError
# exercises: list_index_impl
# since: 3.14
try:
    print([7, 7].index(7, 10**30))
except ValueError as error:
    print("ValueError", error)
