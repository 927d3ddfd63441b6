# An iterator reduces to a list of what is left.
# level: detail
# needs:
# exercises: odictiter_reduce
# since:
from collections import OrderedDict

it = iter(OrderedDict(a=1, b=2).items())
next(it)
print(type(it).__name__, it.__reduce__()[1], next(it))
