# Dicts have no order and no hash.
# level: language
# needs:
# exercises: dict_richcompare
# since:
try:
    {} < {}
except TypeError:
    print("TypeError")
try:
    hash({})
except TypeError:
    print("TypeError")
