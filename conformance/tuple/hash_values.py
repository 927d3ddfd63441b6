# Tuples hash by xxHash over their items.
# level: detail
# needs:
# exercises: tuple_hash
# since:
for t in [(), (0,), (1, 2, 3), ((1, 2), (3,)), (-1, -2), (0.5, 2**70, True), ("a", b"b")]:
    print(t, hash(t))
