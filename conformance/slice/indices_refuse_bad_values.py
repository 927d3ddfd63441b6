# indices refuses a negative length and a zero step.
# level: language
# needs: exceptions, builtin ValueError, builtin slice
# exercises: slice_indices
# since: 3.9
try:
    slice(1).indices(-1)
except ValueError:
    print("ValueError")
try:
    slice(0, 1, 0).indices(1)
except ValueError:
    print("ValueError")
