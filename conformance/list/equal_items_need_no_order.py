# Only the first unequal items must be ordered.
# level: language
# needs:
# exercises: list_richcompare_impl
# since:
print([None, 1] < [None, 2], [1j] <= [1j])
try:
    [None] < [1]
except TypeError:
    print("TypeError")
