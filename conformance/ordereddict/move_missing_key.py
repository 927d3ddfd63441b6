# Moving a missing key is a KeyError.
# level: language
# needs: keyword-arguments, exceptions, import collections, builtin KeyError
# exercises: OrderedDict_move_to_end_impl
# since: 3.9
from collections import OrderedDict

try:
    OrderedDict().move_to_end(1)
except KeyError:
    print("KeyError")
try:
    OrderedDict(a=1).move_to_end(1)
except KeyError:
    print("KeyError")
