# Equal tuples hash alike, whatever their items' types.
# level: language
# needs:
# exercises: tuple_hash
# since:
print(hash((1, (2,))) == hash((1.0, (2 + 0j,))), {(1, 0): "a"}[True, False])
