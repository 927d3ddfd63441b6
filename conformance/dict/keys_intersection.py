# & takes any iterable on either side, and gives a set.
# level: language
# needs: sets
# exercises: _PyDictView_Intersect
# since: 3.9
keys = {1: 0, 2: 0}.keys()
print(keys & [2, 3], [2, 3] & keys, keys & {1, 5, 6}, keys & {2: 0, 7: 0, 8: 0}.keys(), keys & ())
