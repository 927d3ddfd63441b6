# One argument is the stop, and a third is the step.
# level: language
# needs:
# exercises: range_from_array
# since:
print(list(range(3)), list(range(1, 3)), list(range(1, 8, 3)), list(range(3, 0, -1)))
