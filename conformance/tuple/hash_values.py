# Tuples hash by xxHash over their items.
# level: detail
# needs: floats, big-ints, bytes, builtin hash
# exercises: tuple_hash
# since: 3.11
for t in [(), (0,), (1, 2, 3), ((1, 2), (3,)), (-1, -2), (0.5, 2**70, True), ("a", b"b")]:
    print(t, hash(t))
