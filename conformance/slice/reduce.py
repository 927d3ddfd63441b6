# A slice reduces to its parts, and Ellipsis to its name.
# level: detail
# needs:
# exercises: slice_reduce
# since:
print(slice(1).__reduce__(), (...).__reduce__())
