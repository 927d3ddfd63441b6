# An iterator reduces to a list of what is left.
# level: detail
# needs: keyword-arguments, import collections, builtin iter, builtin next, builtin type
# exercises: odictiter_reduce
# since: 3.9
from collections import OrderedDict

it = iter(OrderedDict(a=1, b=2).items())
next(it)
print(type(it).__name__, it.__reduce__()[1], next(it))
