# A tuple of one prints with a comma.
# level: language
# needs:
# exercises: tuple_repr
# since:
print((), (1,), (1, "a"), ((),))
