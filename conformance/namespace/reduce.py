# A namespace reduces to its own dict.
# level: detail
# needs:
# exercises: namespace_reduce
# since:
from types import SimpleNamespace

n = SimpleNamespace(a=1)
r = n.__reduce__()
print(r[1:], r[2] is vars(n))
try:
    n.__dict__ = {}
except AttributeError as e:
    print(e)
try:
    n.__replace__(1)
except TypeError as e:
    print(e)
