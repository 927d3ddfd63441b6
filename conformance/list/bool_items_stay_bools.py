# Bools, ints and floats keep their types through list operations.
# level: language
# needs:
# exercises: list_extend_fast
# since:
print([1] + [True] + [1.0], [0.0] * 2 + [0], list((False, 0))[::-1])
