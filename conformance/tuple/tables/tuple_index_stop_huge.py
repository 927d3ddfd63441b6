# `tuple.index` accepts an int beyond a machine word as its stop.
# level: detail
# needs: big-ints
# exercises: tuple_index_impl
# since: 3.9
print((6, 7).index(7, 0, 10**30))
