# Small and large ints sort together.
# level: language
# needs: big-ints, builtin sorted
# exercises: unsafe_long_compare
# since: 3.9
print(sorted([2**30, -1, 2**64, 0, -(2**30), 2**30 - 1, -(2**64)]))
