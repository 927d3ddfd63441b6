# A proxy forwards operations while its target lives.
# level: detail
# needs: functions, lambda, classes, inheritance, exceptions, import _weakref, builtin Exception, builtin bool, builtin globals, builtin hash, builtin len, builtin list, builtin next, builtin repr, builtin reversed, builtin type
# exercises: proxy_getattr
# since: 3.10
from _weakref import proxy
class L(list):
    def __rsub__(self, other): return "rsub"
x = L([1, 2])
p = proxy(x)
p.tag = p[0] = 5
print(p, len(p), 2 in p, p + p, 1 - p, p == x, x.tag, list(reversed(p)), p.__class__.__name__, type(proxy(L)).__name__)
for f in (lambda: next(p), lambda: hash(p), lambda: p(), lambda: globals().pop("x") and None, lambda: bool(p), lambda: p.tag):
    try:
        f()
    except Exception as e:
        print(repr(e))
