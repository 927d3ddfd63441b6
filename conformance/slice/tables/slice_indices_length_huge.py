# `slice.indices` accepts an int beyond a machine word as its length.
# level: detail
# needs:
# exercises: slice_indices
# since:
print(slice(-1).indices(10**30))
