# get_referrers finds the containers that hold an object.
# level: detail
# needs: functions, classes, comprehensions, generator-expressions, import gc, builtin any
# exercises: _PyGC_GetReferrers
# since: 3.9
import gc


class Plain:
    pass


def f():
    x = Plain()
    a = [x]
    b = {0: x}
    c = [[x]]
    found = gc.get_referrers(x)
    print([any(r is y for r in found) for y in (a, b, c)])


f()
