# Duplicates in the argument do not cancel.
# level: language
# needs: exceptions, sets, builtin TypeError, builtin sorted
# exercises: set_symmetric_difference_impl
# since: 3.9
print(sorted({1, 2}.symmetric_difference([2, 2, 3, 3])))
try:
    {1}.symmetric_difference([1], [2])
except TypeError:
    print("TypeError")
