# `slice.indices` raises TypeError for None as its length.
# level: language
# needs:
# exercises: slice_indices
# since:
try:
    print(slice(-1).indices(None))
except TypeError:
    print("TypeError")
