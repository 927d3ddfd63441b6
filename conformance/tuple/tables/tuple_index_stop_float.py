# `tuple.index` raises TypeError for a whole float as its stop.
# level: language
# needs:
# exercises: tuple_index_impl
# since:
try:
    print((6, 7).index(7, 0, 2.0))
except TypeError:
    print("TypeError")
