# A slice is a key if its parts are hashable.
# level: language
# needs: exceptions, floats, slices, builtin TypeError, builtin hash, builtin slice
# exercises: slice_hash
# since: 3.12
print({slice(1, 2): "a"}[1.0:2])
try:
    hash(slice([]))
except TypeError:
    print("TypeError")
