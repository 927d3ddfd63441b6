# Failed uses of OrderedDict have their own messages.
# level: detail
# needs: exceptions, import collections, builtin KeyError, builtin TypeError, builtin ValueError
# exercises: mutablemapping_add_pairs
# since: 3.13
from collections import OrderedDict

try:
    OrderedDict([()])
except ValueError as e:
    print(e)
try:
    OrderedDict([(1,)])
except ValueError as e:
    print(e)
try:
    OrderedDict([(1, 2, 3)])
except ValueError as e:
    print(e)
try:
    OrderedDict(1, 2)
except TypeError as e:
    print(e)
try:
    OrderedDict().update(1, 2)
except TypeError as e:
    print(e)
try:
    OrderedDict().popitem()
except KeyError as e:
    print(e)
