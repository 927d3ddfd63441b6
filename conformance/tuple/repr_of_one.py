# A tuple of one prints with a comma.
# level: language
# needs:
# exercises: tuple_repr
# since: 3.9
print((), (1,), (1, "a"), ((),))
