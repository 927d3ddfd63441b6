# Cell and free variables are sorted, with parameters first among the cells.
# level: detail
# needs:
# exercises: dictbytype
# since:
def f(z, a):
    y = b = 0
    return lambda: (z, y, b, a)
print(f.__code__.co_cellvars, f(0, 0).__code__.co_freevars, f.__code__._varname_from_oparg(2))
