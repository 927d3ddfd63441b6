# Ranges are equal when their members are.
# level: language
# needs: builtin range
# exercises: range_equals
# since: 3.9
print(
    range(0, 5, 2) == range(0, 6, 2),
    range(0) == range(5, 2),
    range(1, 2, 3) == range(1, 0, -1),
    range(2) == range(1, 3),
    range(0, 4, 2) != range(2),
)
