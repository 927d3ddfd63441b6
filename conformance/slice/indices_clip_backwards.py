# Going backwards, bounds are clipped to -1 and the last index.
# level: language
# needs: builtin slice
# exercises: _PySlice_GetLongIndices
# since: 3.9
print(slice(9, -9, -1).indices(5), slice(-9, 5, -2).indices(5))
