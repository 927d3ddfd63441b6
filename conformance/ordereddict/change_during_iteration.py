# Adding a key during iteration is an error.
# level: detail
# needs: keyword-arguments, exceptions, import collections, builtin RuntimeError, builtin iter, builtin next
# exercises: odictiter_nextkey
# since: 3.9
from collections import OrderedDict

d = OrderedDict(a=1, b=2)
it = iter(d)
next(it)
d["c"] = 3
try:
    next(it)
except RuntimeError:
    print("RuntimeError")
