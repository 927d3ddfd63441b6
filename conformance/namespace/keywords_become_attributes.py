# Keywords become attributes, which can be changed and deleted.
# level: language
# needs: keyword-arguments, del, import types, builtin vars
# exercises: namespace_init
# since: 3.9
from types import SimpleNamespace

n = SimpleNamespace(b=1, a=2)
n.c = 3
del n.b
print(n, vars(n))
