# None, tuples, frozensets, functions and classes are all keys.
# level: language
# needs: builtin frozenset, builtin int, builtin len, builtin range
# exercises: insertdict
# since: 3.9
d = {None: 1, (): 2, frozenset(): 3, len: 4, int: 5, range(0): 6, ...: 7}
print(d[None], d[()], d[frozenset()], d[len], d[int], d[range(3, 3)], d[...])
