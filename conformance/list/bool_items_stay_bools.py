# Bools, ints and floats keep their types through list operations.
# level: language
# needs: floats, slices, builtin list
# exercises: list_extend_fast
# since: 3.9
print([1] + [True] + [1.0], [0.0] * 2 + [0], list((False, 0))[::-1])
