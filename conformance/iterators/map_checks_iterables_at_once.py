# map checks its iterables when made, and its function when used.
# level: language
# needs:
# exercises: map_new
# since:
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
