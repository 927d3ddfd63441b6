# A key may itself sort another list.
# level: language
# needs: keyword-arguments, builtin sorted
# exercises: list_sort_impl
# since: 3.9
print(sorted([[3, 2], [9, 1], [2, 2]], key=sorted))
