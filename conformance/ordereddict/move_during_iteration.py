# A move counts as a change, unless the key is already there.
# level: detail
# needs: keyword-arguments, exceptions, import collections, builtin RuntimeError, builtin iter, builtin next
# exercises: odictiter_nextkey_lock_held
# since: 3.9
from collections import OrderedDict

d = OrderedDict(a=1, b=2, c=3)
it = iter(d)
d.move_to_end("c")
print(next(it))
d.move_to_end("a")
try:
    next(it)
except RuntimeError as e:
    print(e)
