# `list.index` raises TypeError for None as its start.
# level: language
# needs:
# exercises: list_index_impl
# since:
try:
    print([7, 7].index(7, None))
except TypeError:
    print("TypeError")
