# map checks its iterables when made, and its function when used.
# level: language
# needs: exceptions, builtin TypeError, builtin len, builtin map, builtin next
# exercises: map_new
# since: 3.9
try:
    map(len)
except TypeError:
    print("TypeError")
try:
    map(len, 1)
except TypeError:
    print("TypeError")
m = map(None, "a")
try:
    next(m)
except TypeError:
    print("TypeError")
