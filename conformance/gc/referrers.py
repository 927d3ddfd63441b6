# get_referrers finds the containers that hold an object.
# level: detail
# needs:
# exercises: _PyGC_GetReferrers
# since:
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
