# Wrong lengths and names are reported.
# level: detail
# needs: lambda, keyword-arguments, exceptions, import os, import time, builtin Exception, builtin range, builtin repr, builtin setattr
# exercises: structseq_new_impl
# since: 3.13
from os import stat_result, terminal_size
from time import struct_time as T
t = T(range(9))
for f in (lambda: T(1), lambda: T(range(8)), lambda: T(range(12)), lambda: terminal_size([1]), lambda: T(range(9), []),
          lambda: T(range(10), {"tm_zone": 1}), lambda: t.__replace__(x=1), lambda: t.__replace__(1),
          lambda: stat_result(range(10)).__replace__(), lambda: setattr(t, "tm_year", 1)):
    try:
        f()
    except Exception as e:
        print(repr(e))
print(stat_result(range(10)))
