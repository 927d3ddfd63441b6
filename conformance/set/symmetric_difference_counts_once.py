# Duplicates in the argument do not cancel.
# level: language
# needs:
# exercises: set_symmetric_difference_impl
# since:
print(sorted({1, 2}.symmetric_difference([2, 2, 3, 3])))
try:
    {1}.symmetric_difference([1], [2])
except TypeError:
    print("TypeError")
