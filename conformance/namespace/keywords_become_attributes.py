# Keywords become attributes, which can be changed and deleted.
# level: language
# needs:
# exercises: namespace_init
# since:
from types import SimpleNamespace

n = SimpleNamespace(b=1, a=2)
n.c = 3
del n.b
print(n, vars(n))
