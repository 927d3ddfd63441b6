# `slice.indices` raises TypeError for a whole float as its length.
# level: language
# needs:
# exercises: slice_indices
# since:
try:
    print(slice(-1).indices(4.0))
except TypeError:
    print("TypeError")
