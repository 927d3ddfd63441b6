# `slice.indices` accepts an int beyond a machine word as its length.
# level: detail
# needs: big-ints, builtin slice
# exercises: slice_indices
# since: 3.9
print(slice(-1).indices(10**30))
