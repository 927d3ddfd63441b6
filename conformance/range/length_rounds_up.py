# A partial last step counts.
# level: language
# needs: builtin len, builtin range
# exercises: compute_range_length
# since: 3.9
print(
    len(range(0, 9, 3)),
    len(range(0, 10, 3)),
    len(range(9, 0, -3)),
    len(range(9, -1, -3)),
    len(range(0, 1, 99)),
)
