# A slice reduces to its parts, and Ellipsis to its name.
# level: detail
# needs: builtin slice
# exercises: slice_reduce
# since: 3.9
print(slice(1).__reduce__(), (...).__reduce__())
