# A range is empty and false when the step leads away from the stop.
# level: language
# needs: builtin bool, builtin len, builtin range
# exercises: compute_range_length
# since: 3.9
print(len(range(-1)), len(range(0, 5, -1)), bool(range(2, 2)), bool(range(1)))
