# Locals come first, then cells that are not parameters, then free variables; the last two sorted.
# level: detail
# needs: functions, lambda, comprehensions, code-objects, builtin range
# exercises: compute_localsplus_info
# since: 3.11
def outer(z, y):
    def inner(q, p):
        c = b = local = y, z
        return lambda: (b, c, q)
    return inner


code = outer(0, 0).__code__
print(code.co_varnames, code.co_cellvars, code.co_freevars)
print([code._varname_from_oparg(slot) for slot in range(7)])
