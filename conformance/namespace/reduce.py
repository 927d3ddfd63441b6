# A namespace reduces to its own dict.
# level: detail
# needs: keyword-arguments, exceptions, slices, import types, builtin AttributeError, builtin TypeError, builtin vars
# exercises: namespace_reduce
# since: 3.13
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
