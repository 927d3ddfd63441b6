# The error for code with other free variables gives both counts.
# level: detail
# needs: functions, lambda, exceptions, code-objects, builtin ValueError
# exercises: func_set_code
# since: 3.9
def outer(x, y):
    return lambda: (x, y)
try:
    outer.__code__ = outer(1, 2).__code__
except ValueError as e:
    print(e)
