# repr leaves out keys that are empty or not text.
# level: detail
# needs: keyword-arguments, import types, builtin vars
# exercises: namespace_repr
# since: 3.9
from types import SimpleNamespace

n = SimpleNamespace(a=1)
vars(n).update({1: 2, "": 3, "x y": 4})
print(n)
