# Splitting a very deep group is a RecursionError.
# level: detail
# needs: exceptions, builtin ExceptionGroup, builtin KeyError, builtin RecursionError, builtin ValueError, builtin range
# exercises: exceptiongroup_split_recursive
# since: 3.11
g = KeyError()
for _ in range(300000):
    g = ExceptionGroup("", [g])
try:
    g.split(ValueError)
except RecursionError:
    print("RecursionError")
