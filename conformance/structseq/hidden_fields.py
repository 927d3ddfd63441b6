# Hidden fields come from a longer sequence or a dict, and are not items.
# level: detail
# needs: keyword-arguments, import time, builtin len, builtin range, builtin tuple
# exercises: structseq_new_impl
# since: 3.13
from time import struct_time as T
t = T(range(10), {"tm_gmtoff": 5})
print(t, len(t), t.tm_zone, t.tm_gmtoff, T(range(9)).tm_zone, t == tuple(range(9)))
print(t.__reduce__()[1], T.n_fields, T.n_sequence_fields, T.n_unnamed_fields, T.__match_args__)
u = t.__replace__(tm_year=7, tm_zone="z")
print(u[0], u.tm_zone, u.tm_gmtoff)
