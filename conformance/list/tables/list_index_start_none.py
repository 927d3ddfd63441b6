# `list.index` raises TypeError for None as its start.
# level: detail
# needs: exceptions, builtin TypeError
# exercises: list_index_impl
# since: 3.9
try:
    print([7, 7].index(7, None))
except TypeError as error:
    print("TypeError", error)
