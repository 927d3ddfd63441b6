# indices is exact beyond a machine word.
# level: language
# needs:
# exercises: slice_indices
# since:
print(slice(-1, None, -(10**25)).indices(10**30))
