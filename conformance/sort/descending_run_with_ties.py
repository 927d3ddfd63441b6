# A descending run keeps its equal items in order.
# level: language
# needs:
# exercises: count_run
# since:
print(sorted([3, 3.0, 2, 2.0, 1.0, 1, True]))
