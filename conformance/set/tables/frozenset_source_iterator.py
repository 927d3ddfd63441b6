# `frozenset` accepts an iterator as its source.
# level: language
# needs:
# exercises: make_new_frozenset
# since:
print(frozenset(iter([4, 4])))
