# The error for code with other free variables gives both counts.
# level: detail
# needs:
# exercises: func_set_code
# since:
def outer(x, y):
    return lambda: (x, y)
try:
    outer.__code__ = outer(1, 2).__code__
except ValueError as e:
    print(e)
