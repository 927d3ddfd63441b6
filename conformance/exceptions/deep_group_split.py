# Splitting a very deep group is a RecursionError.
# level: detail
# needs:
# exercises: exceptiongroup_split_recursive
# since:
g = KeyError()
for _ in range(300000):
    g = ExceptionGroup("", [g])
try:
    g.split(ValueError)
except RecursionError:
    print("RecursionError")
