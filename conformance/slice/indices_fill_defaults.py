# indices fills in the ends by the direction of the step.
# level: language
# needs: builtin slice
# exercises: _PySlice_GetLongIndices
# since: 3.9
print(slice(None).indices(5), slice(None, None, -1).indices(5), slice(None, None, -1).indices(0))
