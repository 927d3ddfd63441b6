# `tuple.index` raises TypeError for a whole float as its stop.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: tuple_index_impl
# since: 3.9
try:
    print((6, 7).index(7, 0, 2.0))
except TypeError:
    print("TypeError")
