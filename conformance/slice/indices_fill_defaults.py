# indices fills in the ends by the direction of the step.
# level: language
# needs:
# exercises: _PySlice_GetLongIndices
# since:
print(slice(None).indices(5), slice(None, None, -1).indices(5), slice(None, None, -1).indices(0))
