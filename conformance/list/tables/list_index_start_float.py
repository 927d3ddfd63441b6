# `list.index` raises TypeError for a whole float as its start.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: list_index_impl
# since: 3.9
try:
    print([7, 7].index(7, 1.0))
except TypeError:
    print("TypeError")
