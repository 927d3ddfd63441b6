# in on items needs a tuple of two, whose value may be unhashable.
# level: language
# needs:
# exercises: dictitems_contains
# since: 3.9
items = {1: [2]}.items()
print(
    (1, [2]) in items, (1, [3]) in items, (2, [2]) in items, [1, [2]] in items, (1, [2], 3) in items
)
