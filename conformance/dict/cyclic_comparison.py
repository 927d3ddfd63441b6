# Comparing two cyclic dicts is a RecursionError.
# level: language
# needs:
# exercises: dict_equal
# since:
a = {}
a[0] = a
b = {}
b[0] = b
try:
    a == b
except RecursionError:
    print("RecursionError")
