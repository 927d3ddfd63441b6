# A slice is a key if its parts are hashable.
# level: language
# needs:
# exercises: slice_hash
# since:
print({slice(1, 2): "a"}[1.0:2])
try:
    hash(slice([]))
except TypeError:
    print("TypeError")
