# A range hashes as its length, start and step, less what cannot matter.
# level: detail
# needs: builtin hash, builtin range
# exercises: range_hash
# since: 3.9
print(
    hash(range(2, 8, 3)) == hash((2, 2, 3)),
    hash(range(5, 6)) == hash((1, 5, None)),
    hash(range(0)) == hash((0, None, None)),
)
