# The collector visits a generator's names, and then its frame or else its code.
# level: detail
# needs: functions, generators, comprehensions, bytes, import gc, builtin next, builtin range, builtin str, builtin type
# exercises: gen_traverse
# since: 3.14
import gc
def g(a):
    yield
it = g(b"")
for step in range(3):
    print([x if type(x) is str else type(x).__name__ for x in gc.get_referents(it)])
    next(it, None)
