# __setstate__ checks its tuple, and makes plain containers of it.
# level: detail
# needs: classes, inheritance, exceptions, import _functools, builtin TypeError, builtin max, builtin min, builtin tuple, builtin type
# exercises: partial_setstate
# since: 3.9
from _functools import partial
class T(tuple): pass
p = partial(max)
p.__setstate__((min, T([1]), None, {"a": 2}))
print(p.__reduce__(), type(p.args).__name__, p.a)
for state in ([min, (), {}, {}], (min, (), {}), (1, (), {}, {}), (min, [], {}, {}), (min, (), [], {})):
    try:
        p.__setstate__(state)
    except TypeError as e:
        print(e)
p.__setstate__((p, (), {}, None))
print(p)
