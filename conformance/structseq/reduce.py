# Extra fields are pickled in a dict, which the constructor takes back.
# level: detail
# needs: call-unpacking, exceptions, import time, builtin TypeError, builtin range
# exercises: structseq_reduce
# since: 3.13
import time

r = time.struct_time(range(11)).__reduce__()
print(r[1], r[0](*r[1]).tm_gmtoff)
try:
    time.struct_time(range(10), {"tm_zone": 1})
except TypeError as e:
    print(e)
try:
    time.struct_time(range(9), [])
except TypeError as e:
    print(e)
