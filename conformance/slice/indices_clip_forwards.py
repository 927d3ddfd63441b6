# Going forwards, bounds are clipped to 0 and the length.
# level: language
# needs: builtin slice
# exercises: _PySlice_GetLongIndices
# since: 3.9
print(slice(-9, 9).indices(5), slice(-2, -1).indices(5), slice(9, -9, 2).indices(5))
