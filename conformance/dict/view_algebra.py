# Views of keys and items combine with any iterable, on either side.
# level: detail
# needs: floats, sets
# exercises: dictviews_or, _PyDictView_Intersect
# since: 3.10
d = {1: 2, 3: 4}
k, i = d.keys(), d.items()
print(k & [1.0, 5], [1.0, 5] & k, k & {1.0}, k & {1.0, 5, 6}, k | [9], [9] | k, k - [1], [1, 9] - k, k ^ [1, 9])
print(i & [(1, 2), (3, 0), 7], i ^ {1: 2, 3: 5}.items(), {1: []}.items() ^ {1: []}.items())
print(k.isdisjoint([2]), k.isdisjoint(k), [1, 2] in i, (1, 2) in i, 2 in d.values())
