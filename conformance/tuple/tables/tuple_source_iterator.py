# `tuple` accepts an iterator as its source.
# level: language
# needs:
# exercises: tuple_new_impl
# since:
print(tuple(iter([4, 5])))
