# Only the first unequal items must be ordered.
# level: language
# needs: exceptions, complex, builtin TypeError
# exercises: list_richcompare_impl
# since: 3.9
print([None, 1] < [None, 2], [1j] <= [1j])
try:
    [None] < [1]
except TypeError:
    print("TypeError")
