# indices is exact beyond a machine word.
# level: language
# needs: big-ints, builtin slice
# exercises: slice_indices
# since: 3.9
print(slice(-1, None, -(10**25)).indices(10**30))
