# The repr of very deep nesting is a RecursionError.
# level: detail
# needs: exceptions, builtin RecursionError, builtin range, builtin repr
# exercises: list_repr
# since: 3.9
a = []
for n in range(200000):
    a = [a]
try:
    repr(a)
except RecursionError:
    print("RecursionError")
