# With NaN among the items, the result follows from the order of the comparisons.
# level: detail
# needs: floats, builtin float, builtin sorted
# exercises: unsafe_float_compare
# since: 3.13
NAN = float("nan")
print(sorted([3.0, NAN, 1.0, 2.0]), sorted([2.0, 1.0, NAN, 0.0]))
