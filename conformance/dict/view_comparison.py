# Views of keys and items compare as sets, and views of values by identity.
# level: language
# needs: sets, builtin dict, builtin frozenset
# exercises: dictview_richcompare
# since: 3.10
d = {1: [], 2: []}
k = d.keys()
print(k == {1, 2}, k < {1, 2, 3}, k <= k, k > {1}, k >= {3}, k != frozenset([1]), k == [1, 2], {1, 2} == k)
print(d.items() == dict(d).items(), d.values() == d.values(), dict(k.mapping), k)
