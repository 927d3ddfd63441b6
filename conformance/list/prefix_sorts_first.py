# A list is less than a longer one that starts with it.
# level: language
# needs:
# exercises: list_richcompare_impl
# since: 3.9
print([] < [0], [1] < [1, 0], [1, 0] >= [1], [1] > [1])
