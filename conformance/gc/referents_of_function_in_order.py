# The collector visits a function's code, namespaces, module, defaults, docstring, name and closure in that order.
# level: detail
# needs: functions, default-arguments, keyword-only, comprehensions, import gc, builtin str, builtin type
# exercises: func_traverse
# since: 3.10
import gc
def outer(c):
    def f(a=1, *, b=2):
        "doc"
        return c
    return f
print([x if type(x) is str else type(x).__name__ for x in gc.get_referents(outer(1))])
