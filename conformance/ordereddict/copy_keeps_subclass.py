# A copy or a union of a subclass has that class.
# level: language
# needs: keyword-arguments, classes, inheritance, import collections, builtin type
# exercises: OrderedDict_copy_impl
# since: 3.9
from collections import OrderedDict


class D(OrderedDict):
    pass


d = D(a=1)
print(type(d.copy()) is D, type(d | {}) is D, type({} | d) is D)
