# `slice.indices` raises TypeError for a whole float as its length.
# level: language
# needs: exceptions, floats, builtin TypeError, builtin slice
# exercises: slice_indices
# since: 3.9
try:
    print(slice(-1).indices(4.0))
except TypeError:
    print("TypeError")
