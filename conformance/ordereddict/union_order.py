# | keeps the left operand's order, and |= takes pairs.
# level: language
# needs: keyword-arguments, exceptions, import collections, builtin TypeError, builtin list
# exercises: odict_or
# since: 3.9
from collections import OrderedDict

d = OrderedDict(a=1, b=2)
print(list((d | {"c": 3, "a": 0}).items()), list({"b": 0} | d))
d |= [("z", 0)]
print(list(d))
try:
    d | []
except TypeError:
    print("TypeError")
