# `list.index` raises TypeError for a whole float as its start.
# level: language
# needs:
# exercises: list_index_impl
# since:
try:
    print([7, 7].index(7, 1.0))
except TypeError:
    print("TypeError")
