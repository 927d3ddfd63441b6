# repr leaves out keys that are empty or not text.
# level: detail
# needs:
# exercises: namespace_repr
# since:
from types import SimpleNamespace

n = SimpleNamespace(a=1)
vars(n).update({1: 2, "": 3, "x y": 4})
print(n)
