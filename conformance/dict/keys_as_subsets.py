# The order of keys views is inclusion.
# level: language
# needs: exceptions, sets, builtin TypeError
# exercises: dictview_richcompare
# since: 3.9
keys = {1: 0, 2: 0}.keys()
print(keys < {1, 2, 3}, keys < {1, 2}, keys <= {1, 2}, keys > {1}, keys >= {3}, keys > {1, 2})
try:
    keys < [1]
except TypeError:
    print("TypeError")
