# `list.index` raises ValueError for an int beyond a machine word as its start.
# level: detail
# needs:
# exercises: list_index_impl
# since:
try:
    print([7, 7].index(7, 10**30))
except ValueError as error:
    print("ValueError", error)
