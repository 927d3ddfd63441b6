# A pair has exactly two items, and there is one source.
# level: language
# needs: exceptions, import collections, builtin TypeError, builtin ValueError
# exercises: mutablemapping_add_pairs
# since: 3.9
from collections import OrderedDict

try:
    OrderedDict([(1,)])
except ValueError:
    print("ValueError")
try:
    OrderedDict([(1, 2, 3)])
except ValueError:
    print("ValueError")
try:
    OrderedDict([1])
except TypeError:
    print("TypeError")
try:
    OrderedDict((), ())
except TypeError:
    print("TypeError")
