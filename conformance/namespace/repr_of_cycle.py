# A namespace within itself prints as an ellipsis, under its class's name.
# level: detail
# needs:
# exercises: namespace_repr
# since:
from types import SimpleNamespace


class Sub(SimpleNamespace):
    pass


n = SimpleNamespace()
n.me = n
s = Sub()
s.me = s
print(n, s)
