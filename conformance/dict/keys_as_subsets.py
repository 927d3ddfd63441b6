# The order of keys views is inclusion.
# level: language
# needs:
# exercises: dictview_richcompare
# since:
keys = {1: 0, 2: 0}.keys()
print(keys < {1, 2, 3}, keys < {1, 2}, keys <= {1, 2}, keys > {1}, keys >= {3}, keys > {1, 2})
try:
    keys < [1]
except TypeError:
    print("TypeError")
