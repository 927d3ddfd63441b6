# `tuple.index` accepts an int beyond a machine word as its stop.
# level: detail
# needs:
# exercises: tuple_index_impl
# since:
print((6, 7).index(7, 0, 10**30))
