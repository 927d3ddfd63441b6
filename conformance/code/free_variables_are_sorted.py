# Cell and free variables are sorted, with parameters first among the cells.
# level: detail
# needs: functions, lambda, code-objects
# exercises: dictbytype
# since: 3.11
def f(z, a):
    y = b = 0
    return lambda: (z, y, b, a)
print(f.__code__.co_cellvars, f(0, 0).__code__.co_freevars, f.__code__._varname_from_oparg(2))
