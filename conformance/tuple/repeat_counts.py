# A count below one gives the empty tuple.
# level: language
# needs:
# exercises: tuple_repeat
# since: 3.9
print((1, 2) * 2, 3 * (0,), (1,) * 0, (1,) * -1, () * 5)
