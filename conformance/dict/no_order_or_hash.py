# Dicts have no order and no hash.
# level: language
# needs: exceptions, builtin TypeError, builtin hash
# exercises: dict_richcompare
# since: 3.9
try:
    {} < {}
except TypeError:
    print("TypeError")
try:
    hash({})
except TypeError:
    print("TypeError")
