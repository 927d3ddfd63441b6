# in on keys is a look-up by hash.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: dictkeys_contains
# since: 3.9
keys = {1: 2}.keys()
print(1.0 in keys, 2 in keys)
try:
    [] in keys
except TypeError:
    print("TypeError")
