# in on keys is a look-up by hash.
# level: language
# needs:
# exercises: dictkeys_contains
# since:
keys = {1: 2}.keys()
print(1.0 in keys, 2 in keys)
try:
    [] in keys
except TypeError:
    print("TypeError")
