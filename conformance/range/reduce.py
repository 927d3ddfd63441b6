# A range reduces to its three arguments.
# level: detail
# needs: builtin range
# exercises: range_reduce
# since: 3.9
print(range(3).__reduce__())
