# The first unequal items decide the order.
# level: language
# needs:
# exercises: list_richcompare_impl
# since: 3.9
print([1, 2, 9] < [1, 3], [2] > [1, 9], [1, 2] <= [1, 2], [1, 2] != [1, 3])
