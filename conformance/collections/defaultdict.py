# The factory serves only subscripts, and goes along with copies and unions.
# level: detail
# needs: lambda, keyword-arguments, exceptions, import _collections, builtin Exception, builtin list, builtin repr
# exercises: defdict_missing
# since: 3.13
from _collections import defaultdict
d = defaultdict(list, a=[1])
print(d["b"], d.get("c"), d, d.copy(), {"z": 0} | d, d.__reduce__()[1])
d.default_factory = lambda: d.__setitem__("k", "first") or "second"
print(d["k"])
d.default_factory = None
for f in (lambda: d[(1,)], lambda: defaultdict(1)):
    try:
        f()
    except Exception as e:
        print(repr(e))
