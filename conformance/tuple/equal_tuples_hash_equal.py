# Equal tuples hash alike, whatever their items' types.
# level: language
# needs: floats, complex, builtin hash
# exercises: tuple_hash
# since: 3.9
print(hash((1, (2,))) == hash((1.0, (2 + 0j,))), {(1, 0): "a"}[True, False])
