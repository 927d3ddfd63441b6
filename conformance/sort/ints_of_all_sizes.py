# Small and large ints sort together.
# level: language
# needs:
# exercises: unsafe_long_compare
# since:
print(sorted([2**30, -1, 2**64, 0, -(2**30), 2**30 - 1, -(2**64)]))
