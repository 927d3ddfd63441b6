# `range` accepts an int beyond a machine word as its start.
# level: detail
# needs:
# exercises: range_from_array
# since:
print(range(10**30, 5))
