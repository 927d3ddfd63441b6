# `range` accepts an int beyond a machine word as its start.
# level: detail
# needs: big-ints, builtin range
# exercises: range_from_array
# since: 3.9
print(range(10**30, 5))
