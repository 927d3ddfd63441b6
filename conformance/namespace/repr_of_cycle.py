# A namespace within itself prints as an ellipsis, under its class's name.
# level: detail
# needs: classes, inheritance, import types
# exercises: namespace_repr
# since: 3.9
from types import SimpleNamespace


class Sub(SimpleNamespace):
    pass


n = SimpleNamespace()
n.me = n
s = Sub()
s.me = s
print(n, s)
