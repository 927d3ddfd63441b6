# A slice mixes its parts as a tuple does, without the length.
# level: detail
# needs: builtin hash, builtin slice
# exercises: slice_hash
# since: 3.12
print(hash(slice(1, 2, 3)), hash(slice(3, 2, 1)), hash(slice(0, 0, 0)))
