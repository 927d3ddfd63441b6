# | takes any iterable on either side.
# level: language
# needs:
# exercises: dictviews_or
# since:
keys = {1: 0}.keys()
print(sorted(keys | [2]), sorted((3,) | keys), type(keys | keys) is set)
try:
    keys | 1
except TypeError:
    print("TypeError")
