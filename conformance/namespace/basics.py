# A namespace shows, compares and copies its __dict__.
# level: detail
# needs: lambda, keyword-arguments, classes, inheritance, exceptions, slices, import types, builtin Exception, builtin hash, builtin repr, builtin setattr, builtin vars
# exercises: namespace_init
# since: 3.13
from types import SimpleNamespace as N
class Sub(N): pass
n = N([("b", 1)], a=2)
n.me = n
vars(n)[3] = vars(n)[""] = "not shown"
print(n, Sub(x=1), N(x=1) == Sub(x=1), Sub(x=1).__replace__(y=2), N(x=1).__reduce__()[1:])
for f in (lambda: N({1: 2}), lambda: Sub({}, {}), lambda: hash(n), lambda: setattr(n, "__dict__", {}), lambda: N() < N()):
    try:
        f()
    except Exception as e:
        print(repr(e))
