# The factory serves only subscripts, and goes along with copies and unions.
# level: detail
# needs:
# exercises: defdict_missing
# since:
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
