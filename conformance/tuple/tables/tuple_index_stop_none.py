# `tuple.index` raises TypeError for None as its stop.
# level: detail
# needs: exceptions, builtin TypeError
# exercises: tuple_index_impl
# since: 3.9
try:
    print((6, 7).index(7, 0, None))
except TypeError as error:
    print("TypeError", error)
