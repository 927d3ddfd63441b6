# A key may itself sort another list.
# level: language
# needs:
# exercises: list_sort_impl
# since:
print(sorted([[3, 2], [9, 1], [2, 2]], key=sorted))
