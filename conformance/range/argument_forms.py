# One argument is the stop, and a third is the step.
# level: language
# needs: builtin list, builtin range
# exercises: range_from_array
# since: 3.9
print(list(range(3)), list(range(1, 3)), list(range(1, 8, 3)), list(range(3, 0, -1)))
