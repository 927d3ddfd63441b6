# indices refuses a negative length and a zero step.
# level: language
# needs:
# exercises: slice_indices
# since:
try:
    slice(1).indices(-1)
except ValueError:
    print("ValueError")
try:
    slice(0, 1, 0).indices(1)
except ValueError:
    print("ValueError")
