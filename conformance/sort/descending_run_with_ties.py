# A descending run keeps its equal items in order.
# level: language
# needs: floats, builtin sorted
# exercises: count_run
# since: 3.9
print(sorted([3, 3.0, 2, 2.0, 1.0, 1, True]))
