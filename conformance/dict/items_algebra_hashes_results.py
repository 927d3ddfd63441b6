# An item that ends up in a set must be hashable.
# level: language
# needs: exceptions, sets, builtin TypeError, builtin set
# exercises: dictviews_to_set
# since: 3.9
print({1: 2, 3: 4}.items() & {(1, 2), (3, 0)})
try:
    {1: []}.items() | set()
except TypeError:
    print("TypeError")
