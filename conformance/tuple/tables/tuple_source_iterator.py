# `tuple` accepts an iterator as its source.
# level: language
# needs: builtin iter, builtin tuple
# exercises: tuple_new_impl
# since: 3.9
print(tuple(iter([4, 5])))
