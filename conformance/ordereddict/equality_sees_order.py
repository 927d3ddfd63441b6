# Order matters between two OrderedDicts, but not against a dict.
# level: language
# needs: keyword-arguments, import collections, builtin dict
# exercises: odict_richcompare
# since: 3.9
from collections import OrderedDict

a = OrderedDict(x=1, y=2)
b = OrderedDict(y=2, x=1)
print(
    a == b,
    a != b,
    a == dict(b),
    dict(b) == a,
    a == OrderedDict(x=1, y=2),
    a == OrderedDict(x=1, y=3),
)
