# Slices compare as tuples of their parts.
# level: language
# needs: builtin slice
# exercises: slice_richcompare
# since: 3.9
print(
    slice(1, 2) == slice(1, 2, None),
    slice(1, 2) == slice(1, 2, 1),
    slice(1, 2) < slice(1, 3),
    slice(1) == (None, 1, None),
)
