# Comparing two cyclic dicts is a RecursionError.
# level: language
# needs: exceptions, builtin RecursionError
# exercises: dict_equal
# since: 3.9
a = {}
a[0] = a
b = {}
b[0] = b
try:
    a == b
except RecursionError:
    print("RecursionError")
