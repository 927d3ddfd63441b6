# | takes any iterable on either side.
# level: language
# needs: exceptions, builtin TypeError, builtin set, builtin sorted, builtin type
# exercises: dictviews_or
# since: 3.9
keys = {1: 0}.keys()
print(sorted(keys | [2]), sorted((3,) | keys), type(keys | keys) is set)
try:
    keys | 1
except TypeError:
    print("TypeError")
