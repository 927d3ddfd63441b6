# `slice.indices` raises TypeError for None as its length.
# level: language
# needs: exceptions, builtin TypeError, builtin slice
# exercises: slice_indices
# since: 3.9
try:
    print(slice(-1).indices(None))
except TypeError:
    print("TypeError")
