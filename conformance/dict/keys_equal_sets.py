# Keys equal a set or other keys, in any order, but not a list.
# level: language
# needs: sets, builtin frozenset
# exercises: dictview_richcompare
# since: 3.9
keys = {1: 0, 2: 0}.keys()
print(
    keys == {2, 1},
    frozenset((1, 2)) == keys,
    keys == {2: 9, 1: 9}.keys(),
    keys == [1, 2],
    keys != {1, 3},
)
