# A range reduces to its three arguments.
# level: detail
# needs:
# exercises: range_reduce
# since:
print(range(3).__reduce__())
