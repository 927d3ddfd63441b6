# Items compare with a set of pairs, and with keys that are pairs.
# level: language
# needs: sets
# exercises: dictview_richcompare
# since: 3.9
items = {1: 2}.items()
print(items == {(1, 2)}, {(1, 2), 3} > items, items == {(1, 2): 0}.keys())
