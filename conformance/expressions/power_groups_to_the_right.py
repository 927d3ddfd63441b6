# ** groups from the right and binds tighter than a minus on its left.
# level: language
# needs:
# exercises: power
# since: 3.9
print(2 ** 3 ** 2, -2 ** 2, 2 ** -1, (-2) ** 2)
